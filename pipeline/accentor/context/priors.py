"""Weighing the evidence: a conditional logit over the analyses of labelled homographs."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from pipeline.accentor.context.evidence import ABSENT, BY_CASE, Evidence, Uses
from pipeline.accentor.context.settings import PriorSettings
from udarenie.context.model import READINGS
from udarenie.context.window import CUES

_CASES = 3
_SCORES = 3
_LIGHT = 0.05
_ITERATIONS = 250


class Fitted(NamedTuple):
    """What udarenie/context/model.py adds up, by homograph and analysis."""

    priors: np.ndarray
    vectors: np.ndarray
    tag_scale: float
    metre: float
    names: np.ndarray
    """What a name gains in each case."""
    cues: np.ndarray
    """What each kind of tag gains beside each common word. Plain text cannot show that две книги is singular."""

    def scores(self, evidence: Evidence, uses: Uses) -> np.ndarray:
        by_sense = np.einsum("nad,nd->na", self.vectors[uses.rows], uses.context)
        by_case = evidence.inventory.name[uses.rows] * self.names[uses.cases, None]
        kinds = evidence.inventory.kinds[evidence.inventory.tag[uses.rows]]
        by_cue = self.cues[uses.cues[..., None], kinds[:, None]].sum(axis=1)
        weighted = self.tag_scale * uses.by_tag + self.metre * uses.by_metre
        return self.priors[uses.rows] + by_sense + weighted + by_case + by_cue


@dataclass(frozen=True)
class Weighing:
    evidence: Evidence
    traits: np.ndarray
    settings: PriorSettings

    def fit(self, uses: Uses, labels: np.ndarray) -> Fitted:
        """Weights are drawn to a start at which the network and the estimated shares are simply trusted."""
        inventory, size = self.evidence.inventory, uses.context.shape[1]
        readings = np.arange(len(self.traits))[:, None] * READINGS + inventory.reading[: len(self.traits)]
        often = np.bincount(uses.rows, minlength=len(readings)) >= self.settings.vector_from_labels
        own = np.unique(readings * often[:, None], return_inverse=True)[1]
        static = self._static(readings)
        used, slots = np.nonzero(inventory.tag[uses.rows])
        rows = uses.rows[used]

        names = np.eye(_CASES)[uses.cases[used]] * inventory.name[rows, slots, None]
        dense = np.column_stack([*(part[used, slots] for part in (uses.by_sense, uses.by_tag, uses.by_metre)), names])
        centre = uses.context.mean(axis=0)
        vectors = _spread(own[rows, slots], (uses.context - centre)[used], own.max() + 1)
        kinds = inventory.kinds
        pairs = uses.cues[used] * (kinds.max() + 1) + kinds[inventory.tag[rows, slots], None]
        before, after = (_spread(side, np.ones((len(side), 1)), 2 * CUES * (kinds.max() + 1)) for side in pairs.T)
        blocks = [sparse.csr_array(dense), static[rows * readings.shape[1] + slots], before + after, vectors]
        design, sizes = sparse.hstack(blocks, format="csr"), [block.shape[1] for block in blocks]

        settings, start = self.settings, np.zeros(design.shape[1])
        start[: _SCORES + _CASES + 2] = [1, 1, 1, *BY_CASE, 1, 1]
        penalty = np.repeat([_LIGHT, settings.bias_penalty, settings.cue_penalty, settings.vector_penalty], sizes)
        penalty[sizes[0] : sizes[0] + self.traits.shape[2]] = _LIGHT
        # Treebanks say little about capitals and twins, and often wrongly.
        penalty[_SCORES : _SCORES + _CASES + 1] = settings.belief_penalty
        right = labels[used] >> inventory.reading[rows, slots] & 1
        found = _solve(design, used, right, start, penalty)

        (sense, tag, metre), names, biases, cues, changes = np.split(found, [_SCORES, *np.cumsum(sizes[:-1])])
        changes = changes.reshape(-1, size).astype(np.float32)[own]
        priors = (static @ biases).reshape(readings.shape) - changes @ centre
        priors[inventory.tag[: len(priors)] == 0] = ABSENT
        return Fitted(
            priors, np.float32(sense) * self.evidence.vectors + changes, tag, metre, names, cues.reshape(2 * CUES, -1)
        )

    def _static(self, readings: np.ndarray) -> sparse.csr_array:
        """The traits, and a bias for each reading, for each sense with a stress, and for each tag with a stress."""
        inventory, rows = self.evidence.inventory, slice(len(readings))
        main, tag = inventory.main[rows].astype(int), inventory.tag[rows]
        earliest = main == np.where(tag, main, 99).min(axis=1, keepdims=True)
        kinds = [readings, inventory.sense[rows] * 16 + main, inventory.sense[rows], tag * 2 + earliest]
        biases = [np.unique(kind, return_inverse=True)[1].ravel() + 1 for kind in kinds]
        blocks = [_spread(bias, np.ones((len(bias), 1)), bias.max() + 1) for bias in biases]
        return sparse.hstack([sparse.csr_array(self.traits.reshape(readings.size, -1)), *blocks], format="csr")


def _spread(blocks: np.ndarray, values: np.ndarray, count: int) -> sparse.csr_array:
    """Each row has its values in one of `count` blocks of columns. Block 0 stays empty."""
    size, filled = values.shape[1], blocks > 0
    columns = blocks[filled, None] * size + np.arange(size)
    starts = np.append(0, np.cumsum(filled) * size)
    return sparse.csr_array((values[filled].ravel(), columns.ravel(), starts), shape=(len(blocks), count * size))


def _solve(
    design: sparse.csr_array, groups: np.ndarray, right: np.ndarray, start: np.ndarray, penalty: np.ndarray
) -> np.ndarray:
    """Make each group's right rows likely among its rows."""
    firsts = np.flatnonzero(np.diff(groups, prepend=-1))
    used = np.unique(design.indices)  # The other weights stay at their start.
    found, design, start, penalty = start.copy(), design[:, used], start[used], penalty[used]
    scale = 1 / np.sqrt(0.05 * np.asarray(design.power(2).sum(axis=0)).ravel() + penalty)

    def loss(moved: np.ndarray) -> tuple[float, np.ndarray]:
        change = moved * scale
        scores = design @ (start + change)
        odds = np.exp(np.maximum(scores - np.maximum.reduceat(scores, firsts)[groups], -50))
        every, wanted = np.bincount(groups, odds), np.bincount(groups, odds * right)
        slopes = design.T @ (odds / every[groups] - odds * right / wanted[groups]) + penalty * change
        return np.log(every / wanted).sum() + penalty @ change**2 / 2, slopes * scale

    found[used] += scale * minimize(loss, 0 * start, jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS}).x
    return found
