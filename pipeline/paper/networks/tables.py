"""What training leaves beside each network."""

from pathlib import Path

import pyarrow as pa

from pipeline.core.columns import WORD
from pipeline.core.table import Column, Table
from pipeline.paper.datasets.groups import Group
from pipeline.paper.datasets.tables import MAX_LABEL, SPLITS_BY

FOLDER = Path("data/networks")
INDEX = "networks.json"
"""In each step's folder: the embedding size of each network there."""
RUNS = ("full", *SPLITS_BY)
"""A network is trained three times: on all of its words, and on the training side of each split."""
UNSCORED = -1

RUN = Column("run", pa.string(), "`full`, or the split: `form` or `lemma`", values=RUNS)
PREDICTIONS = Table(
    Path("predictions.parquet"),
    "The label that each run gives each word; -1 unless the word is on that run's test side.",
    [WORD, *(Column(run, pa.int16(), f"The answer of the {run} run", bounds=(UNSCORED, MAX_LABEL)) for run in RUNS)],
    key=["word"],
)
CURVES = Table(
    Path("curves.parquet"),
    "Learning curves, on a sample of each side. Nothing is chosen by them.",
    [
        RUN,
        Column("epoch", pa.float64(), "Passes over the training side so far", bounds=(0, None)),
        Column("loss", pa.float64(), "The mean loss since the last point", bounds=(0, None)),
        Column("train", pa.float64(), "Accuracy on the training side", bounds=(0, 1)),
        Column("test", pa.float64(), "Accuracy on the test side", bounds=(0, 1)),
    ],
    key=["run", "epoch"],
)


def network_folder(group: Group, root: Path = FOLDER) -> Path:
    return root / group.step / group.name


def result_table(group: Group, table: Table) -> Table:
    return table.at(network_folder(group) / table.path)
