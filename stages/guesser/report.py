"""Write the page that compares the guesser with the 32 networks."""

from pathlib import Path

from pipeline.core.pages import write_page
from pipeline.paper.estimate.settings import EstimateSettings, FrequencySettings
from pipeline.paper.report.guesser import TEMPLATE, parts


def main() -> None:
    write_page(Path("reports/guesser.md"), TEMPLATE, parts(FrequencySettings.load(), EstimateSettings.load()))
