"""A conditional logit: it chooses one row of each group, by a softmax over the rows' weighted features."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.optimize import minimize

_TYPICAL_VARIANCE = 0.05
"""About p(1 − p) of a row. With it the Hessian's diagonal is guessed, to put all the weights on one scale."""
_LEAST_SCORE = -50


class Block(NamedTuple):
    """Columns of the design matrix. An L2 penalty draws the weight of each towards its start."""

    columns: sparse.csr_array
    start: np.ndarray
    penalty: np.ndarray

    @classmethod
    def of(cls, columns: sparse.csr_array | np.ndarray, *, start: ArrayLike = 0, penalty: float) -> Self:
        width = columns.shape[1]
        return cls(sparse.csr_array(columns), np.full(width, start, float), np.full(width, penalty, float))

    @classmethod
    def join(cls, blocks: Iterable["Block"]) -> Self:
        columns, starts, penalties = zip(*blocks, strict=True)
        return cls(sparse.hstack(columns, format="csr"), np.concatenate(starts), np.concatenate(penalties))


def one_hot(categories: np.ndarray, count: int) -> sparse.csr_array:
    """A column for each of `count` categories, and a 1 in each row's own. Category 0 means none."""
    return by_category(categories, np.ones((len(categories), 1)), count)


def by_category(categories: np.ndarray, values: np.ndarray, count: int) -> sparse.csr_array:
    """Like `one_hot`, but a category has several columns, and a row has its `values` in those of its own."""
    width, filled = values.shape[1], categories > 0
    columns = categories[filled, None] * width + np.arange(width)
    row_starts = np.append(0, np.cumsum(filled) * width)
    shape = len(categories), count * width
    return sparse.csr_array((values[filled].ravel(), columns.ravel(), row_starts), shape=shape)


def fit_logit(
    blocks: Mapping[str, Block], groups: np.ndarray, right: np.ndarray, iterations: int
) -> dict[str, np.ndarray]:
    """Each block's weights. `groups` numbers each row's group, in order, and `right` is 1 for its acceptable rows."""
    design, start, penalty = Block.join(blocks.values())
    used = np.unique(design.indices)  # The other weights stay at their start.
    weights = start.copy()
    weights[used] += _best_change(Block(design[:, used], start[used], penalty[used]), groups, right, iterations)
    ends = np.cumsum([len(block.start) for block in blocks.values()])
    return dict(zip(blocks, np.split(weights, ends[:-1]), strict=True))


def _best_change(block: Block, groups: np.ndarray, right: np.ndarray, iterations: int) -> np.ndarray:
    """How far each weight moves from its start, to make each group's right rows together as likely as can be."""
    design, start, penalty = block
    group_starts = np.flatnonzero(np.diff(groups, prepend=-1))
    scale = 1 / np.sqrt(_TYPICAL_VARIANCE * np.asarray(design.power(2).sum(axis=0)).ravel() + penalty)

    def loss_and_gradient(scaled_change: np.ndarray) -> tuple[float, np.ndarray]:
        change = scaled_change * scale
        scores = design @ (start + change)
        odds = np.exp(np.maximum(scores - np.maximum.reduceat(scores, group_starts)[groups], _LEAST_SCORE))
        of_all, of_right = np.bincount(groups, odds), np.bincount(groups, odds * right)
        gradient = design.T @ (odds / of_all[groups] - odds * right / of_right[groups]) + penalty * change
        return np.log(of_all / of_right).sum() + penalty @ change**2 / 2, gradient * scale

    found = minimize(loss_and_gradient, 0 * start, jac=True, method="L-BFGS-B", options={"maxiter": iterations})
    return scale * found.x
