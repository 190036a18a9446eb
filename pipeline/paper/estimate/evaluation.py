"""From one model's answers to the tables of what it got right and wrong."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa

from pipeline.paper.corpus.tables import WORDS
from pipeline.paper.datasets.build import with_answers
from pipeline.paper.datasets.groups import built_groups
from pipeline.paper.datasets.tables import SPLITS
from pipeline.paper.estimate.settings import Model
from pipeline.paper.estimate.tables import TALLIES
from pipeline.paper.estimate.trials import guessed, hold_trials, said_by, summarise
from pipeline.paper.guesser.tables import GUESSES
from pipeline.paper.networks.tables import RUNS


class Evaluation(NamedTuple):
    outcomes: pl.DataFrame
    confusions: pd.DataFrame
    mistakes: pd.DataFrame


def evaluate(model: Model) -> Evaluation:
    table = with_answers(WORDS.arrow(), SPLITS.arrow())
    steps, words = _two_steps(model, table), table.drop_columns("syllables").to_pandas()
    parts = [summarise(words, run, task, trial) for run in RUNS for task, trial in hold_trials(words, *steps[run])]
    outcomes, confusions, mistakes = zip(*parts, strict=True)
    return Evaluation(pl.concat(map(pl.from_pandas, outcomes)), pd.concat(confusions), pd.concat(mistakes))


def tally(outcomes: pl.DataFrame) -> pd.DataFrame:
    return outcomes.group_by(TALLIES.key).agg(words=pl.len(), right=pl.sum("right")).sort(TALLIES.key).to_pandas()


def _two_steps(model: Model, words: pa.Table) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """For each run, what the classifier and the stress finder said of each word."""
    if model == "guesser":
        guesses = GUESSES.arrow()
        return {run: guessed(guesses, words, run) for run in RUNS}
    first, second = (said_by(built_groups(step), words["word"]) for step in ("initial", "*_stress"))
    return {run: (first[run], second[run]) for run in RUNS}
