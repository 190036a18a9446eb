"""The figures that a run is judged by, and whether enough words stand under each."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from pipeline.paper.datasets.groups import STRESS_FINDERS
from pipeline.paper.datasets.tables import SPLITS_BY
from pipeline.paper.estimate import formula
from pipeline.paper.estimate.accuracies import ANY_LENGTH, Accuracies, Statistic
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.estimate.tables import WHOLE
from pipeline.training.bootstrap import Estimate

UNKNOWN = Estimate(np.nan, np.nan, np.nan)


class Figure(NamedTuple):
    statistic: Statistic
    words: int
    families: int
    """The words of its class that its run was tested on, and their families."""
    weight_measured: float
    """The share of the syllable weights that falls on lengths which were tested."""
    measurable: bool
    estimate: Estimate
    """UNKNOWN unless it is measurable."""


@dataclass(frozen=True)
class Figures:
    accuracies: Accuracies
    weights: np.ndarray
    coverage: float
    settings: EstimateSettings

    def headline(self) -> dict[str, Figure]:
        """By their names in the metrics."""
        return {
            **{f"P_{name}": self.p_class("form", name) for name in STRESS_FINDERS},
            **{f"by_lemma.P_{name}": self.p_class("lemma", name) for name in STRESS_FINDERS},
            **{f"end_to_end.{split}.{name}": self.end_to_end(split, name) for split in SPLITS_BY for name in WHOLE},
        }

    def p_class(self, split: str, name: str) -> Figure:
        statistic = partial(formula.p_class, weights=self.weights, coverage=self.coverage, split=split, word_class=name)
        return self._figure(statistic, split, name, self.p_run(split, name).weight_measured)

    def p_run(self, run: str, name: str) -> Figure:
        return self._weighted(partial(formula.both_steps, run=run, word_class=name), run, name)

    def end_to_end(self, run: str, name: str) -> Figure:
        """The share of a class's words that get the right class and stresses."""
        return self._figure(lambda table: table[run, WHOLE[name], ANY_LENGTH].to_numpy(), run, name, 1)

    def end_to_end_weighted(self, run: str, name: str) -> Figure:
        return self._weighted(partial(formula.by_length, run=run, task=WHOLE[name]), run, name)

    def _weighted(self, by_length: Statistic, run: str, name: str) -> Figure:
        def statistic(table: pd.DataFrame) -> np.ndarray:
            return formula.weighted(self.weights, by_length(table))

        measured = formula.measured_weight(self.weights, by_length(self.accuracies.found)).item()
        return self._figure(statistic, run, name, measured)

    def _figure(self, statistic: Statistic, run: str, name: str, weight_measured: float) -> Figure:
        words, families = self.accuracies.sizes.loc[(run, WHOLE[name], ANY_LENGTH), ["words", "families"]].tolist()
        enough = families >= self.settings.min_families and round(weight_measured, 9) >= self.settings.min_weight
        estimate = self.accuracies.estimate(statistic) if enough else UNKNOWN
        return Figure(statistic, words, families, weight_measured, enough, estimate)
