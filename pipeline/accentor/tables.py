"""What the accentor's stages hand to one another."""

from pathlib import Path

import pyarrow as pa

from pipeline.core.columns import LEMMA, MAIN, WORD
from pipeline.core.table import Column, Table
from pipeline.lexicon.tables import STANDINGS, UNREVIEWED

FOLDER = Path("data/accentor")

TEXTS = Table(
    FOLDER / "texts.parquet",
    "What the context model learns from. A marked homograph is a label.",
    [
        Column("source", pa.string(), "Its name in the list of sources"),
        Column("number", pa.int32(), "Its place there", bounds=(0, None)),
        Column("text", pa.string(), "A book, a poem or a few sentences", pattern=r"\S"),
        Column("dots", pa.bool_(), "Whether a marked word has ё wherever it belongs"),
        Column("dev", pa.bool_(), "Whether its labels are held out, for choosing settings"),
    ],
    key=["source", "number"],
)
ANALYSES = Table(
    FOLDER / "analyses.parquet",
    "The lexicon as the context model sees it: a few analyses of each spelling, with coarse tags.",
    [
        Column("spelling", pa.string(), "With е for ё"),
        Column("slot", pa.int8(), "Its place among the spelling's analyses", bounds=(0, 7)),
        Column("homograph", pa.int32(), "The spelling's number among homographs, or 0", bounds=(0, 2**16 - 1)),
        Column("reading", pa.int8(), "The reading's place among the spelling's", bounds=(0, 7)),
        WORD,
        MAIN,
        LEMMA,
        Column("sense", pa.string(), "The lemma and its part of speech"),
        Column("tag", pa.string(), "The part of speech and the features that context can tell"),
        Column("sources", pa.int8(), "A bit for each dictionary that gives the reading", bounds=(0, 7)),
        Column("standing", pa.string(), "The reading's standing in the lexicon", values=(*STANDINGS, UNREVIEWED)),
        Column("rare", pa.bool_(), "Whether the form is tagged as rare or dated"),
        Column("uses", pa.int32(), "How often the texts have the spelling", bounds=(0, None)),
        Column("share", pa.float64(), "The analysis's likely share of those uses", bounds=(0, 1)),
    ],
    key=["spelling", "slot"],
)
CORPUS = FOLDER / "corpus"
"""The texts as the library codes them, with their labels."""
NETWORK_INPUTS = FOLDER / "network_inputs"
NETWORK_WEIGHTS = FOLDER / "network_weights"
MODEL = FOLDER / "model"
"""The three archives of a built model. `--model` can take this folder, and release.py copies it to the package."""
