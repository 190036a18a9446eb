"""Read the chosen frequency list."""

from pipeline.paper.estimate.frequency import lemma_frequencies
from pipeline.paper.estimate.settings import FrequencySettings
from pipeline.paper.estimate.tables import FREQUENCIES


def main() -> None:
    FREQUENCIES.write(lemma_frequencies(FrequencySettings.load()))
