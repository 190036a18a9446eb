"""The corpus's tables, in the order that the stages make them."""

from pathlib import Path

import pyarrow as pa

from pipeline.core.columns import MAIN, SECONDARY, WORD
from pipeline.core.table import Column, Table
from pipeline.sources import forms

CLASS_NAMES = ("C0", "C1", "C2", "C3")

FOLDER = Path("data/corpus")
ORIGIN = FOLDER / "origin.json"
"""The source that the forms came from, and how many forms were read from it."""

LEMMAS = Column("lemmas", pa.list_(pa.string()), "Every lemma that has this form")
CLASS = Column(
    "class",
    pa.string(),
    "C0: several readings. C1: one stress. C2: two stresses. C3: an unstressed function word",
    values=CLASS_NAMES,
)
WORD_READINGS = Column(
    "readings",
    pa.list_(pa.struct([(MAIN.name, MAIN.type), (SECONDARY.name, SECONDARY.type)])),
    "Every way to stress the word: `main` and `secondary` syllable, from 1 (0: no secondary stress)",
)
SYLLABLES = Column("syllables", pa.list_(pa.string()), "The word's syllables; none if it has no vowel")

FORMS = forms.FORMS.at(FOLDER / "forms.parquet")
REJECTS = forms.REJECTS.at(FOLDER / "rejects.parquet")
READINGS = Table(
    FOLDER / "readings.parquet",
    "One row per spelling and stress.",
    [WORD, MAIN, SECONDARY, LEMMAS, Column("copies", pa.int32(), "Forms merged here", bounds=(1, None))],
    key=["word", "main", "secondary"],
)
CLASSES = Table(
    FOLDER / "classes.parquet",
    "One row per spelling, with its class.",
    [WORD, CLASS, WORD_READINGS, LEMMAS],
    key=["word"],
)
WORDS = Table(
    FOLDER / "words.parquet",
    "One row per spelling, with its class and syllables.",
    [WORD, CLASS, SYLLABLES, WORD_READINGS, LEMMAS],
    key=["word"],
)
