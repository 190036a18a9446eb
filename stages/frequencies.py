"""Read the chosen frequency list."""

from pipeline.estimate.frequency import lemma_frequencies
from pipeline.estimate.settings import FrequencySettings
from pipeline.estimate.tables import FREQUENCIES


def main() -> None:
    FREQUENCIES.write(lemma_frequencies(FrequencySettings.load()))
