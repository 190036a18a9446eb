"""Accuracies by run, task and length, and random draws of what they could have been.

The draws are a Bayesian bootstrap: each gives every family a random weight, since a family's forms err together.
That alone would be sure of a group whose few words were all right, or all wrong. So each group gets one imagined
family, which is wrong in the draws for an interval's lower end and right in those for its upper end. For independent
words this is Clopper and Pearson's exact interval, and a group that was not tested may be anything from 0 to 1.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pipeline.core.columns import MAX_SYLLABLES
from pipeline.paper.estimate.tables import CELL, TASKS
from pipeline.paper.networks.tables import RUNS
from pipeline.training.bootstrap import Estimate, interval

LENGTHS = range(2, MAX_SYLLABLES + 1)
ANY_LENGTH = 0
"""In place of a number of syllables: the words of all lengths together."""

Statistic = Callable[[pd.DataFrame], np.ndarray]
"""From accuracies, with a column for each run, task and length, to one figure for each row."""

_CELLS = pd.MultiIndex.from_product([RUNS, TASKS, [ANY_LENGTH, *LENGTHS]], names=CELL)
_DRAWS, _DRAWS_AT_ONCE = 1000, 50


class Accuracies(NamedTuple):
    sizes: pd.DataFrame
    """A row for each run, task and length: its `words` and `families`, and how many words were `right`."""
    found: pd.DataFrame
    """One row, with NaN where nothing was tested."""
    low: pd.DataFrame
    high: pd.DataFrame
    """A row for each draw."""

    def estimate(self, statistic: Statistic) -> Estimate:
        """For a statistic that cannot fall when an accuracy rises."""
        return _estimate(statistic(self.found), statistic(self.low), statistic(self.high))

    def of_cell(self, run: str, task: str, length: int) -> Estimate:
        return self.estimate(lambda table: table[run, task, length].to_numpy())

    def gain_over(self, other: "Accuracies", statistic: Statistic) -> Estimate:
        """Both must be of the same words. Their draws then weigh each family alike, so the interval is paired."""
        pairs = [(self.found, other.found), (self.low, other.high), (self.high, other.low)]
        return _estimate(*(statistic(ours) - statistic(theirs) for ours, theirs in pairs))


def measure(tallies: pd.DataFrame) -> Accuracies:
    """From the words and right answers of each family, in each run, task and length."""
    pooled = tallies.groupby(["run", "task", "family"], as_index=False)[["words", "right"]].sum()
    tallies = pd.concat([tallies, pooled.assign(syllables=ANY_LENGTH)])
    cells = _CELLS.get_indexer(pd.MultiIndex.from_frame(tallies[CELL]))
    distinct, families = np.unique(tallies["family"], return_inverse=True)
    words, right = (
        csr_array((tallies[name].to_numpy(float), (cells, families)), (len(_CELLS), len(distinct)))
        for name in ("words", "right")
    )
    counts = {"words": words, "families": words > 0, "right": right}
    sizes = pd.DataFrame({name: matrix.sum(axis=1) for name, matrix in counts.items()}, _CELLS).astype(int)
    low, high = (pd.DataFrame(draws.T, columns=_CELLS) for draws in _draw(words, right))
    return Accuracies(sizes, as_row(sizes["right"] / sizes["words"]), low, high)


def as_row(accuracies: pd.Series) -> pd.DataFrame:
    """Accuracies that are indexed by run, task and length, in the shape that a statistic takes."""
    return accuracies.reindex(_CELLS).to_frame().T


def _draw(words: csr_array, right: csr_array) -> tuple[np.ndarray, np.ndarray]:
    """The imagined family is as large as that of an average word, as one large family can sway a group."""
    random = np.random.default_rng(0)
    size = np.maximum(words.power(2).sum(axis=1), 1) / np.maximum(words.sum(axis=1), 1)
    imagined = size[:, None] * random.exponential(size=(len(size), _DRAWS))
    batches = (random.exponential(size=(words.shape[1], _DRAWS_AT_ONCE)) for _ in range(_DRAWS // _DRAWS_AT_ONCE))
    drawn_words, drawn_right = np.concatenate([(words @ weights, right @ weights) for weights in batches], axis=-1)
    return drawn_right / (drawn_words + imagined), (drawn_right + imagined) / (drawn_words + imagined)


def _estimate(found: np.ndarray, low: np.ndarray, high: np.ndarray) -> Estimate:
    return Estimate(found.item(), interval(low)[0], interval(high)[1])
