"""Write the study's page, pictures and metrics."""

from pathlib import Path

import polars as pl

from pipeline.core.files import write_json
from pipeline.core.pages import write_figure, write_page
from pipeline.slovene.report.figures import FIGURES
from pipeline.slovene.report.page import TEMPLATE, metrics, parts
from pipeline.slovene.report.scores import Scores
from pipeline.slovene.tables import ATTRIBUTES, FORMS, LEARNERS, NETWORK

FOLDER = Path("reports/slovene")


def main() -> None:
    syllables = ATTRIBUTES.polars("form", "syllable", "nucleus", "accent")
    scores = Scores(FORMS.polars(), syllables, pl.concat([LEARNERS.polars(), NETWORK.polars()]))
    write_json(FOLDER / "metrics.json", metrics(scores))
    write_page(FOLDER / "README.md", TEMPLATE, parts(scores))
    for name, draw in FIGURES.items():
        write_figure(FOLDER / f"{name}.png", draw(scores))
