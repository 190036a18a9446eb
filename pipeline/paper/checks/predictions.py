"""After training: the answers of the model that is estimated."""

from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.paper.checks import guesses
from pipeline.paper.datasets.groups import Group, stack
from pipeline.paper.datasets.tables import EXAMPLES, SPLITS_BY
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.networks.tables import CURVES, PREDICTIONS, UNSCORED, result_table


def suites() -> Iterator[Suite]:
    return guesses.suites() if EstimateSettings.load().model == "guesser" else _networks()


def _networks() -> Iterator[Suite]:
    yield declared(*stack(CURVES, result_table))  # A run that diverged has a loss of NaN, which counts as null.
    table, predictions = stack(PREDICTIONS, result_table)
    yield declared(table, predictions)
    examples = stack(EXAMPLES, Group.table)[1]
    yield balance("rows through train", len(examples), len(predictions))
    holds = {
        "the words are the dataset's, in order": pc.equal(predictions["word"], examples["word"]),
        "the full run answers every word": predictions["full"].to_numpy() != UNSCORED,
    }
    for split in SPLITS_BY:
        held_out = np.asarray(pc.equal(examples[f"split_{split}"], "test"))
        holds[f"by {split}, only test words are scored"] = held_out | (predictions[split].to_numpy() == UNSCORED)
    yield rules("sides of predictions", predictions, holds)
