"""The Slovene dataset's card. A change to the columns or meaning of its tables needs a new FORMAT."""

from pathlib import Path

from pipeline.core.card import Card
from pipeline.sources.catalogue import find_source

FORMAT = 1
FOLDER = Path("data/published-slovene")

LIMITS = """\
- UniMorph's nouns have no gender, and nearly all its forms are nouns and adjectives. Degrees are found by rule.
- Of a form's variants in Sloleks, only the first is kept.
- The lists of prefixes, suffixes and clitics are Udarenie's own, and are matched by spelling alone.
- Each table is one Hugging Face split, named `train`; use `fold` to divide it."""


def slovene_card(name: str, sample: float) -> Card:
    source, summary = find_source(name), "Accented Slovene word forms, and 74 attributes of each of their syllables."
    return Card("Slovene accents", summary, FORMAT, sample, source, {"The forms": source}, LIMITS, "sl")
