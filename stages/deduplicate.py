"""Keep one row per spelling and stress."""

from pipeline.corpus.deduplicate import deduplicate
from pipeline.corpus.tables import FORMS, READINGS


def main() -> None:
    READINGS.write(deduplicate(FORMS.arrow()))
