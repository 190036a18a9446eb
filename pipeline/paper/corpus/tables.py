"""The corpus's tables, in the order that the stages make them."""

from pathlib import Path

import pyarrow as pa

from pipeline.core.table import Column, Table
from udarenie.text.letters import WORD as WORD_PATTERN

MAX_SYLLABLES = 12
CLASS_NAMES = ("C0", "C1", "C2", "C3")

FOLDER = Path("data/corpus")
ORIGIN = FOLDER / "origin.json"
"""The source that the forms came from, and how many forms were read from it."""

WORD = Column("word", pa.string(), "The spelling, in lower case, with ё", pattern=f"^{WORD_PATTERN.pattern}$")
LEMMA = Column("lemma", pa.string(), "The dictionary's headword")
LEMMAS = Column("lemmas", pa.list_(pa.string()), "Every lemma that has this form")
MAIN = Column("main", pa.int8(), "The syllable with the main stress, from 1", bounds=(1, MAX_SYLLABLES))
SECONDARY = Column("secondary", pa.int8(), "The same for secondary stress, or 0", bounds=(0, MAX_SYLLABLES))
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

FORMS = Table(
    FOLDER / "forms.parquet",
    "Every stressed form in the source, repeats included.",
    [LEMMA, WORD, MAIN, SECONDARY],
    key=["word", "main", "secondary", "lemma"],
    unique=False,
)
REJECTS = Table(
    FOLDER / "rejects.parquet",
    "What the source has that could not be used.",
    [
        Column("line", pa.int32(), "The line of the file, or the article's place in the crawl", bounds=(1, None)),
        LEMMA,
        Column("text", pa.string(), "The form or line, cut to 100 characters"),
        Column("reason", pa.string(), "Why it could not be used", pattern="."),
    ],
    key=["line", "text"],
    unique=False,
    min_rows=0,
)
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
