"""The lexicon's tables, in the order that the stages make them."""

from dataclasses import replace
from pathlib import Path

import polars as pl
import pyarrow as pa

from pipeline.core.columns import LEMMA, MAIN, SECONDARY, WORD
from pipeline.core.table import Column, Table

DICTIONARIES = ("giellalt", "aot", "wiktionary")
REVIEWED = "reviewed"
LISTS = ("balamoote", "festvox")
"""These have no lemmas or tags."""
SOURCES = (*DICTIONARIES, REVIEWED, *LISTS)
"""From the one with the fullest tags."""
KEPT = ("reviewed", "agreed", "unopposed", "variant", "trusted", "preferred")
DROPPED = ("overruled", "outvoted", "unconfirmed")
USUAL, UNREVIEWED = "usual", "unreviewed"
STANDINGS = (USUAL, "variant", "dated", "slip")
PARTS_OF_SPEECH = "ADJ ADP ADV CCONJ DET INTJ NOUN NUM PART PRON PROPN SCONJ VERB X"
LEMMA_PATTERN = "^[а-яё-]*[а-щы-яё]$"
"""One word, in today's spelling."""

FOLDER = Path("data/lexicon")
LEDGER = FOLDER / "ledger.json"
"""For each source, how many rows were read and what became of them."""
METRICS = Path("reports/lexicon.json")

_FEATURE = "[A-Za-z]+=[A-Za-z0-9,]+"
_SOURCE = Column("source", pa.string(), "Who says it", values=SOURCES)
_COPIES = Column("copies", pa.int32(), "The source's rows that are merged here", bounds=(1, None))
_ANALYSIS = [
    LEMMA,
    Column("upos", pa.string(), "The part of speech in Universal Dependencies", values=PARTS_OF_SPEECH.split()),
    Column("feats", pa.string(), "Its features, as in CoNLL-U", pattern=rf"^(?:{_FEATURE}(?:\|{_FEATURE})*)?$"),
]
_NAME = Column("name", pa.bool_(), "Whether it is a proper name, written with a capital")
_GIVEN_BY = Column("sources", pa.list_(pa.string()), "The sources that give this reading")
_PLAIN = Column("spelling", pa.string(), "In lower case, with е for ё, as most print has it", pattern="^[а-я-]+$")
_WORD = replace(WORD, description="The spelling with ё where it belongs")

CLAIMS = Table(
    FOLDER / "claims.parquet",
    "What each source says of each form.",
    [_SOURCE, WORD, MAIN, SECONDARY, *_ANALYSIS, _COPIES],
    key=["source", "word", "main", "secondary", "lemma", "upos", "feats"],
)
REJECTS = Table(
    FOLDER / "rejects.parquet",
    "What the sources have that could not be used.",
    [_SOURCE, Column("text", pa.string(), "The form"), Column("reason", pa.string(), "Why", pattern="."), _COPIES],
    key=["source", "text", "reason"],
    min_rows=0,
)
LEXICON = Table(
    FOLDER / "lexicon.parquet",
    "One row per form, reading and analysis.",
    [
        _PLAIN,
        _WORD,
        MAIN,
        SECONDARY,
        *_ANALYSIS,
        _NAME,
        Column("frequency", pa.float32(), "Uses of the spelling per million words; 0 if rare", bounds=(0, 1e6)),
        _GIVEN_BY,
        Column("marked", pa.string(), "The word with U+0301 after its main stress", pattern="\u0301"),
        Column("stressed_lemma", pa.string(), "The lemma marked in the same way, if its own stress is known"),
        Column(
            "probability",
            pa.float32(),
            "How often the spelling has this reading, as a name or as a common word; the same in each of its rows",
            bounds=(0, 1),
        ),
        Column(
            "standing",
            pa.string(),
            "Whether it is usual, an accepted variant, dated or technical, or a slip; model-labelled",
            values=(*STANDINGS, UNREVIEWED),
        ),
        Column(
            "homograph",
            pa.string(),
            "Whether the spelling's readings differ in meaning, in grammar, or are variants; empty if it has one",
            values=("", "meaning", "grammar", "variant"),
        ),
        Column("clitic", pa.bool_(), "Whether it leans on a neighbour, and is usually said with no stress"),
    ],
    key=["spelling", "word", "main", "lemma", "upos", "feats"],
    prefixed=["spelling", "word", "lemma", "marked", "stressed_lemma"],
)
DISAGREEMENTS = Table(
    FOLDER / "disagreements.parquet",
    "Every reading of each word on which the sources differ, and what became of it.",
    [
        _PLAIN,
        Column("lexeme", pa.string(), "The lemma as it is compared: with е for ё, and with no -ся"),
        _NAME,
        _WORD,
        MAIN,
        _GIVEN_BY,
        Column("against", pa.list_(pa.string()), "The sources that have the word, and not this reading"),
        Column("rule", pa.string(), "The rule that settled it", values=KEPT + DROPPED),
        Column("kept", pa.bool_(), "Whether the lexicon has it"),
    ],
    key=["spelling", "lexeme", "name", "word", "main"],
    min_rows=0,
)


def plain(column: str) -> pl.Expr:
    """A spelling as most print has it, with е for ё."""
    return pl.col(column).str.replace_all("ё", "е", literal=True)


def bit(source: str) -> int:
    """A set of sources is the sum of their bits."""
    return 1 << SOURCES.index(source)


def trust(rare_weight: float, agreement_power: float) -> pl.Expr:
    """How much a row of the lexicon weighs beside its spelling's others. The review counts as all the dictionaries."""
    votes = pl.col("sources").list.len() + pl.col("sources").list.contains(REVIEWED) * (len(DICTIONARIES) - 1)
    is_rare = pl.col("feats").cast(pl.String).str.contains("Style")
    return pl.when(is_rare).then(rare_weight).otherwise(1) * (votes / len(DICTIONARIES)) ** agreement_power
