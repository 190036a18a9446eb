"""Keep one row per spelling and stress."""

from pipeline.paper.corpus.deduplicate import deduplicate
from pipeline.paper.corpus.tables import FORMS, READINGS


def main() -> None:
    READINGS.write(deduplicate(FORMS.arrow()))
