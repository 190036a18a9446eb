"""Folds that keep related rows together."""

import numpy as np

from pipeline.core.errors import PipelineError


def assign_folds(units: np.ndarray, count: int, seed: int, name: str) -> np.ndarray:
    """For each row, its unit's fold, from 1. Units are shuffled, and cut where the folds have about as many rows."""
    distinct, units, sizes = np.unique(units, return_inverse=True, return_counts=True)
    order = np.random.default_rng(seed).permutation(len(distinct))
    folds = np.empty(len(distinct), np.int8)
    folds[order] = 1 + (sizes[order].cumsum() - sizes[order]) * count // max(1, len(units))
    if len(np.unique(folds)) < count:
        raise PipelineError(f"{len(distinct)} {name} are too few for {count} folds")
    return folds[units]
