"""Two runs on the words that both were tested on, with a paired interval for each difference."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import polars as pl

from pipeline.paper.estimate.accuracies import measure
from pipeline.paper.estimate.evaluation import tally
from pipeline.paper.estimate.figures import UNKNOWN, Figures
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.estimate.tables import OUTCOMES
from pipeline.training.bootstrap import Estimate

HEADERS = ["Words", "Change", "95% interval", "Verdict"]


class Difference(NamedTuple):
    old: float
    new: float
    words: int
    change: Estimate

    @property
    def verdict(self) -> str:
        if np.isnan(self.change.value):
            return "too few"
        return "better" if self.change.low > 0 else "worse" if self.change.high < 0 else "unclear"

    def cells(self) -> list[str]:
        """The old and the new figure, and then a cell for each of HEADERS."""
        if np.isnan(self.change.value):
            return ["–", "–", f"{self.words:,}", "–", "–", self.verdict]
        change = [f"{self.change.value:+.4f}", f"{self.change.low:+.4f} to {self.change.high:+.4f}"]
        return [f"{self.old:.4f}", f"{self.new:.4f}", f"{self.words:,}", *change, self.verdict]


def compare(
    old: pl.DataFrame, new: pl.DataFrame, weights: np.ndarray, coverage: float, settings: EstimateSettings
) -> dict[str, Difference]:
    """From two tables of outcomes. The families are the new run's, as two runs may number theirs differently."""
    shared = new.join(old.select(*OUTCOMES.key, was_right="right"), OUTCOMES.key)
    after = Figures(measure(tally(shared)), weights, coverage, settings)
    before = replace(after, accuracies=measure(tally(shared.with_columns(right="was_right"))))
    earlier, differences = before.headline(), {}
    for name, figure in after.headline().items():
        change = after.accuracies.gain_over(before.accuracies, figure.statistic) if figure.measurable else UNKNOWN
        differences[name] = Difference(earlier[name].estimate.value, figure.estimate.value, figure.words, change)
    return differences
