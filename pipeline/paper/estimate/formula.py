"""The paper's estimates. From accuracies with a column for each run, task and length, each gives a figure a row."""

import numpy as np
import pandas as pd

from pipeline.paper.datasets.groups import STRESS_FINDERS
from pipeline.paper.estimate.accuracies import LENGTHS


def by_length(accuracies: pd.DataFrame, run: str, task: str) -> np.ndarray:
    """NaN where nothing was measured."""
    return accuracies[[(run, task, length) for length in LENGTHS]].to_numpy(copy=True)


def both_steps(accuracies: pd.DataFrame, run: str, word_class: str) -> np.ndarray:
    """The initial network's accuracy on all words, times the stress finder's on the words of a class."""
    finder = by_length(accuracies, run, STRESS_FINDERS[word_class])
    if word_class == "C2":
        finder[:, 0] = 1  # Two stresses in two syllables need no network.
    return by_length(accuracies, run, "initial") * finder


def weighted(weights: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The mean under the syllable weights, over the lengths that were measured."""
    total = measured_weight(weights, values)
    return np.nansum(weights * values, axis=-1) / np.where(total > 0, total, np.nan)


def measured_weight(weights: np.ndarray, values: np.ndarray) -> np.ndarray:
    return ~np.isnan(values) @ weights


def p_run(accuracies: pd.DataFrame, weights: np.ndarray, run: str, word_class: str) -> np.ndarray:
    """P_m^F for the full run, and P_m for a split."""
    return weighted(weights, both_steps(accuracies, run, word_class))


def p_class(accuracies: pd.DataFrame, weights: np.ndarray, coverage: float, split: str, word_class: str) -> np.ndarray:
    """P_Cm: a word is in the dictionary and fares as in the full run, or is not and fares as in the split."""
    known, new = (p_run(accuracies, weights, run, word_class) for run in ("full", split))
    return coverage * known + (1 - coverage) * new
