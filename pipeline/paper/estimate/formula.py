"""The paper's estimates. Accuracies come as a frame: a row per syllable count, a column per run and task."""

import numpy as np
import pandas as pd

from pipeline.core.columns import MAX_SYLLABLES
from pipeline.paper.datasets.groups import STRESS_FINDERS

LENGTHS = range(2, MAX_SYLLABLES + 1)


def by_length(accuracies: pd.DataFrame, run: str, task: str) -> np.ndarray:
    """NaN where nothing was measured."""
    return accuracies.get((run, task), pd.Series(dtype=float)).reindex(LENGTHS).to_numpy(copy=True)


def both_steps(accuracies: pd.DataFrame, run: str, word_class: str) -> np.ndarray:
    """The initial network's accuracy on all words, times the stress finder's on the words of a class."""
    finder = by_length(accuracies, run, STRESS_FINDERS[word_class])
    if word_class == "C2" and not np.isnan(finder).all():
        finder[0] = 1  # Two stresses in two syllables need no network.
    return by_length(accuracies, run, "initial") * finder


def weighted(weights: np.ndarray, values: np.ndarray) -> float:
    """The mean under the syllable weights, over the lengths that were measured."""
    total = measured_weight(weights, values)
    return float(np.nansum(weights * values) / total) if total else np.nan


def measured_weight(weights: np.ndarray, values: np.ndarray) -> float:
    return float(weights[~np.isnan(values)].sum())


def p_run(accuracies: pd.DataFrame, weights: np.ndarray, run: str, word_class: str) -> float:
    """P_m^F for the full run, and P_m for a split."""
    return weighted(weights, both_steps(accuracies, run, word_class))


def p_class(accuracies: pd.DataFrame, weights: np.ndarray, coverage: float, split: str, word_class: str) -> float:
    """P_Cm: a word is in the dictionary and fares as in the full run, or is not and fares as in the split."""
    known, new = (p_run(accuracies, weights, run, word_class) for run in ("full", split))
    return coverage * known + (1 - coverage) * new
