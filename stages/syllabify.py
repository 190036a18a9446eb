"""Divide every word into syllables."""

from pipeline.core.arrays import apply
from pipeline.paper.corpus.tables import CLASSES, SYLLABLES, WORDS
from udarenie.text.syllables import syllabify


def main() -> None:
    words = CLASSES.arrow()
    WORDS.write(words.append_column(SYLLABLES.name, apply(syllabify, words["word"], SYLLABLES.type)))
