"""The study's tables."""

from pathlib import Path

import pyarrow as pa

from pipeline.core.table import Column, Table
from pipeline.prominence.terms import ALL_FOLDS, BASELINE, BOOSTER, CLASSIFIERS, FOLDS, LANGUAGES, RULES

FOLDER = Path("data/prominence")
FESTVOX, SEMEVAL = FOLDER / "festvox.tsv", FOLDER / "semeval.tsv"
LEDGER = FOLDER / "ledger.json"

_LANGUAGE = Column("language", pa.string(), "Which corpus", values=list(LANGUAGES))
_PLACE = [
    Column("sentence", pa.int32(), "The sentence's number"),
    Column("position", pa.int16(), "The word's number in it, from 1"),
]
_METHOD = Column("method", pa.string(), "The model", values=[BASELINE, *CLASSIFIERS, BOOSTER])
_RULE = Column("rule", pa.string(), "How the threshold is set", values=RULES)
_TESTED = Column("tested", pa.int8(), "The fold that the model has not seen, or 0", values=(ALL_FOLDS, *FOLDS))

WORDS = Table(
    FOLDER / "words.parquet",
    "One row for each word.",
    [
        _LANGUAGE,
        *_PLACE,
        Column("word", pa.string(), "As it is written", pattern=r"\w"),
        Column("after", pa.string(), "The punctuation after it"),
        Column("lemma", pa.string(), "In lower case"),
        Column("pos", pa.string(), "Its part of speech"),
        Column("head", pa.int16(), "The position of the word that it depends on, or 0"),
        Column("relation", pa.string(), "Its dependency's type; empty if the corpus is not parsed"),
        Column("votes", pa.int16(), "How many readers stress it", bounds=(0, None)),
        Column("readers", pa.int16(), "How many read the sentence", bounds=(1, None)),
        Column("strength", pa.float32(), "The share of the votes, or a graded acoustic label", bounds=(0, 1)),
        Column("fold", pa.int8(), "The fold in which it is tested", values=FOLDS),
    ],
    key=["language", "sentence", "position"],
)
VECTORS = Table(
    FOLDER / "vectors.parquet",
    "One row for each word.",
    [_LANGUAGE, *_PLACE, Column("vector", pa.list_(pa.float32()), "Of one size in each language")],
    key=WORDS.key,
)
_PREDICTIONS = Table(
    FOLDER / "classifiers.parquet",
    "What each model said of words that it had not seen.",
    [
        _LANGUAGE,
        _METHOD,
        _RULE,
        _TESTED,
        *_PLACE,
        Column("chance", pa.float32(), "That the word is prominent", bounds=(0, 1)),
        Column("threshold", pa.float32(), "The least chance that is called prominent", bounds=(0, 1)),
    ],
    key=["language", "method", "rule", "tested", "sentence", "position"],
)
PREDICTIONS = (_PREDICTIONS, _PREDICTIONS.at(FOLDER / "booster.parquet"))
RANKING = Table(
    FOLDER / "ranking.parquet",
    "The order in which each classifier took up the groups of features, inside its training folds.",
    [
        _LANGUAGE,
        _METHOD,
        _RULE,
        _TESTED,
        Column("rank", pa.int8(), "From 1"),
        Column("group", pa.string(), "The features"),
        Column("kept", pa.bool_(), "Whether they are in the best set"),
    ],
    key=["language", "method", "rule", "tested", "rank"],
)
