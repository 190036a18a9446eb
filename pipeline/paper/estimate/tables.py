"""The frequency list, and what the evaluation finds."""

from pathlib import Path

import pyarrow as pa

from pipeline.core.columns import MAX_SYLLABLES, WORD
from pipeline.core.table import Column, Table
from pipeline.paper.datasets.groups import STEPS
from pipeline.paper.datasets.tables import FAMILY
from pipeline.paper.networks.tables import RUN

FOLDER = Path("data/evaluation")
SCORES = Path("reports/scores.csv")
ESTIMATE = Path("reports/estimate.json")
METRICS = Path("reports/metrics.json")

WHOLE = {name: f"whole_{name}" for name in ("C0", "C1", "C2")}
"""The tasks of the whole algorithm: the right class, and for C1 and C2 the right stresses as well."""
TASKS = [*STEPS, *WHOLE.values()]

_CELL = [
    RUN,
    Column("task", pa.string(), "One step, or the whole algorithm on a class", values=TASKS),
    Column("syllables", pa.int8(), "The words' length", bounds=(2, MAX_SYLLABLES)),
]
CELL = [column.name for column in _CELL]
_ANSWERS = [
    Column("truth", pa.string(), "The right class or stresses"),
    Column("said", pa.string(), "The class or stresses given"),
]
_WORDS = Column("words", pa.int64(), "Words scored", bounds=(1, None))

FREQUENCIES = Table(
    Path("data/frequencies.parquet"),
    "The chosen frequency list.",
    [
        Column("lemma", pa.string(), "Spelt without ё", pattern=WORD.pattern),
        Column("syllables", pa.int8(), "Its number of vowels", bounds=(0, None)),
        Column("per_million", pa.float64(), "Uses per million words", bounds=(0, 1e6)),
    ],
    key=["lemma"],
)
OUTCOMES = Table(
    FOLDER / "outcomes.parquet",
    "Every word that each task was tried on, so that two runs can be compared on the same ones.",
    [*_CELL, WORD, FAMILY, Column("right", pa.bool_(), "Whether the answer was right")],
    key=[*CELL, "word"],
)
TALLIES = Table(
    FOLDER / "tallies.parquet",
    "Right answers by family, for intervals that allow for a lemma's forms erring together.",
    [*_CELL, FAMILY, _WORDS, Column("right", pa.int64(), "Right answers", bounds=(0, None))],
    key=[*CELL, "family"],
)
CONFUSIONS = Table(
    FOLDER / "confusions.parquet",
    "How often each step gave each answer for each truth.",
    [*_CELL, *_ANSWERS, _WORDS],
    key=[*CELL, "truth", "said"],
)
MISTAKES = Table(
    FOLDER / "mistakes.parquet",
    "Every wrong answer of a step.",
    [*_CELL, WORD, FAMILY, *_ANSWERS],
    key=[*CELL, "word"],
    min_rows=0,
)
