"""One training run of one of the paper's networks."""

import math
from dataclasses import dataclass

import numpy as np

from pipeline.paper.networks.settings import TrainSettings
from pipeline.paper.networks.trainer.design import Design

POINTS = 8
"""Points on a learning curve."""


@dataclass(frozen=True)
class Job:
    design: Design
    settings: TrainSettings
    epochs: float
    codes: np.ndarray
    targets: np.ndarray
    """For each word, the index of the right answer in the design."""
    train: np.ndarray
    test: np.ndarray
    """Masks of the words to learn, and of those to answer."""
    letters: np.ndarray
    """For each code, its syllable's letters as numbers."""
    unknown: int
    """The code of a syllable that training has not seen."""

    @property
    def batch_size(self) -> int:
        return min(self.settings.batch_size, math.ceil(self.train.sum() / self.settings.min_batches))

    @property
    def steps(self) -> int:
        wanted = max(self.settings.min_steps, self.epochs * self.train.sum() / self.batch_size)
        return math.ceil(wanted / POINTS) * POINTS

    @property
    def cost(self) -> int:
        """Roughly proportional to its time: the syllables it will read, and the set-up of a graph."""
        return self.steps * self.batch_size * (self.design.syllables + 2) + 500_000


@dataclass(frozen=True)
class Result:
    weights: list[np.ndarray]
    answers: np.ndarray
    """For each test word, the index of the answer given."""
    curve: list[tuple[float, float, float, float]]
    """Epoch, loss, and accuracy on the training and the test side."""
