"""The lexicon as a dictionary for the corpus."""

import polars as pl

from pipeline.lexicon.tables import LEXICON
from pipeline.sources.entries import Dictionary, Entry
from udarenie.text.notation import Notation, Reading, write_word


def lexicon_dictionary() -> Dictionary:
    forms = LEXICON.polars("lemma", "word", "main", "secondary").unique(maintain_order=True)
    paradigms = forms.group_by("lemma", maintain_order=True).agg(pl.all())
    entries = (
        Entry(line, lemma, list(map(write_word, words, map(Reading, mains, secondaries))))
        for line, (lemma, words, mains, secondaries) in enumerate(paradigms.iter_rows(), 1)
    )
    return Dictionary(entries, len(paradigms), Notation(marks_secondary=True))
