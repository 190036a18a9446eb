"""Sort the spellings into C0, C1, C2 and C3."""

from pipeline.paper.corpus.classify import classify
from pipeline.paper.corpus.tables import CLASSES, READINGS
from pipeline.sources.morphology import function_words


def main() -> None:
    CLASSES.write(classify(READINGS.arrow(), function_words()))
