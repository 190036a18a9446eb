"""Averaged one-dependence estimators (Webb, Boughton and Wang), which scikit-learn lacks."""

from typing import Self

import numpy as np
from scipy.special import logsumexp

_ROWS = 4096


class AODE:
    """Each attribute in turn is the parent of all the others. Rows are one-hot, in blocks of these sizes."""

    def __init__(self, sizes: list[int]) -> None:
        self._attribute = np.repeat(np.arange(len(sizes)), sizes)
        self._sizes = np.repeat(sizes, sizes).astype(np.float32)

    def fit(self, rows: np.ndarray, labels: np.ndarray) -> Self:
        self.classes_ = np.unique(labels)
        pairs = np.stack([(own := rows[labels == label]).T @ own for label in self.classes_])
        singles = pairs.diagonal(axis1=1, axis2=2)
        self._seen = singles.sum(axis=0) > 0
        self._parents = np.log((singles + 1) / (len(rows) + len(self.classes_) * self._sizes))
        others = self._attribute[:, None] != self._attribute
        self._children = np.log((pairs + 1) / (singles[:, :, None] + self._sizes)) * others
        return self

    def predict(self, rows: np.ndarray) -> np.ndarray:
        blocks = (rows[start : start + _ROWS] for start in range(0, len(rows), _ROWS))
        return self.classes_[np.concatenate([self.joint(block).argmax(axis=0) for block in blocks])]

    def joint(self, rows: np.ndarray) -> np.ndarray:
        """By class and row, the log of the summed estimates. A value that training did not have is no parent."""
        values = rows.nonzero()[1].reshape(1, len(rows), -1)
        scores = np.take_along_axis(self._parents[:, None] + rows @ self._children.transpose(0, 2, 1), values, axis=2)
        return logsumexp(np.where(self._seen[values], scores, -np.inf), axis=2)
