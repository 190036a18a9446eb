"""95% intervals, by drawing whole units again: the forms of a lemma, or the words of a sentence, err together."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

_DRAWS = 2000


def redraw(units: int, draws: int) -> Iterator[np.ndarray]:
    """For each draw, how many times each unit counts (a Poisson bootstrap)."""
    random = np.random.default_rng(0)
    return (random.poisson(1, units) for _ in range(draws))


def interval(draws: ArrayLike) -> list[float]:
    """The middle 95% of the draws in which a statistic could be measured."""
    measured = (values := np.asarray(draws, float))[~np.isnan(values)]
    return np.quantile(measured, [0.025, 0.975]).tolist() if len(measured) else [np.nan, np.nan]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, draws: np.ndarray) -> "Estimate":
        """From a statistic of `Bootstrap.sums`."""
        return cls(*(round(float(value), 5) for value in (draws[0], *interval(draws[1:]))))

    def percent(self, sign: str = "") -> str:
        return f"{100 * self.value:{sign}.1f} ({100 * self.low:{sign}.1f} to {100 * self.high:{sign}.1f})"


class Bootstrap:
    """Every sum comes from the same draws, so a difference of two statistics is paired."""

    def __init__(self, units: np.ndarray) -> None:
        distinct, self._units = np.unique(units, return_inverse=True)
        self._times = np.array([np.ones(len(distinct)), *redraw(len(distinct), _DRAWS)], np.float32)

    def sums(self, values: np.ndarray) -> np.ndarray:
        """The sum of one value for each row: first as it is, and then in each draw."""
        return (self._times @ np.bincount(self._units, values, self._times.shape[1]).astype(np.float32)).astype(float)

    def ratio(self, parts: np.ndarray, wholes: np.ndarray) -> np.ndarray:
        return divide(self.sums(parts), self.sums(wholes))


def divide(parts: np.ndarray, wholes: np.ndarray) -> np.ndarray:
    """A share of nothing is 0."""
    return np.divide(parts, wholes, out=np.zeros(len(parts)), where=wholes > 0)
