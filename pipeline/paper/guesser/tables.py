"""What the guesser that is compared with the paper's networks leaves."""

from pathlib import Path

from pipeline.core.columns import MAIN, SECONDARY, WORD
from pipeline.core.table import Column, Table
from pipeline.paper.corpus.tables import CLASS
from pipeline.paper.networks.tables import RUN

FOLDER = Path("data/guesser")
INPUTS, WEIGHTS = FOLDER / "inputs", FOLDER / "weights"
GUESSES = Table(
    FOLDER / "guesses.parquet",
    "Each run's answers to its test words.",
    [
        RUN,
        WORD,
        Column(CLASS.name, CLASS.type, "The class that it gives", values=("C0", "C1", "C2")),
        MAIN,
        Column(SECONDARY.name, SECONDARY.type, "The secondary stress, supposing one", bounds=MAIN.bounds),
    ],
    key=["run", "word"],
)
