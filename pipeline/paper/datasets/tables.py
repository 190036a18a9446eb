"""The splits, and the three tables of each group."""

from math import comb
from pathlib import Path

import pyarrow as pa

from pipeline.core.columns import MAX_SYLLABLES, WORD
from pipeline.core.table import Column, Table
from pipeline.paper.corpus.tables import CLASS

FOLDER = Path("data/datasets")
UNKNOWN = 0
"""The code of a syllable that a network has not seen."""

MAX_LABEL = MAX_SYLLABLES + comb(MAX_SYLLABLES, 2)

SIDES = ("train", "test", "none")
SPLITS_BY = ("form", "lemma")
SPLIT_COLUMNS = [
    Column("split_form", pa.string(), "`train` or `test`, drawn word by word", values=SIDES),
    Column("split_lemma", pa.string(), "`train` or `test`, drawn family by family", values=SIDES),
]
FAMILY = Column("family", pa.int32(), "Shared by the words of a lemma, its twin in -ся, and lemmas with a common form")
LABEL = Column("label", pa.int16(), "The right answer; see the group's labels", bounds=(0, MAX_LABEL))

SPLITS = Table(
    Path("data/corpus/splits.parquet"),
    "Each word's side in the two splits; `none` for words that no network sees.",
    [WORD, FAMILY, *SPLIT_COLUMNS],
    key=["word"],
)
EXAMPLES = Table(
    Path("examples.parquet"),
    "One network's words, as syllable codes with a label.",
    [WORD, Column("codes", pa.list_(pa.int32()), "The code of each syllable"), LABEL, FAMILY, *SPLIT_COLUMNS],
    key=["word"],
)
VOCABULARY = Table(
    Path("vocabulary.parquet"),
    "One group's syllables, commonest first.",
    [
        Column("code", pa.int32(), "From 1; 0 is kept for unseen syllables", bounds=(1, None)),
        Column("syllable", pa.string(), "The syllable"),
        Column("count", pa.int32(), "Its occurrences in the group", bounds=(1, None)),
    ],
    key=["code"],
)
LABELS = Table(
    Path("labels.parquet"),
    "What each label of one group means. For a two-stress group this is its list of stress pairs.",
    [
        LABEL,
        CLASS,
        Column("first", pa.int8(), "The first stressed syllable; 0 if not told", bounds=(0, MAX_SYLLABLES)),
        Column("second", pa.int8(), "The second stressed syllable, or 0", bounds=(0, MAX_SYLLABLES)),
    ],
    key=["label"],
)
