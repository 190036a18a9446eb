"""Training batches, in which a word often poses as one that no dictionary has."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from pipeline.training.inputs import Arrays
from pipeline.training.letters.settings import Recipe

Encode = Callable[..., tuple[np.ndarray, np.ndarray]]
"""From words, their kinds, the windows and the n-grams' keys to the network's two inputs."""


class Drawn(NamedTuple):
    rows: np.ndarray
    """Which of the job's words these are."""
    letters: np.ndarray
    ngrams: np.ndarray


def draw(job: Arrays, recipe: Recipe, encode: Encode, random: np.random.Generator) -> Iterator[Drawn]:
    """Words of one length at a time, so that nothing is padded.

    Some are not told their kind, so that the network can do without. A word that poses as new loses the n-grams that
    only its own family has, and one that n families have at the rate n^(-1 / novelty).
    """
    size = recipe.schedule.batch_size
    groups = [np.flatnonzero(job["lengths"] == length) for length in np.unique(job["lengths"])]
    bounds = [np.cumsum(job["chances"][group]) for group in groups]
    shares = np.array([bound[-1] for bound in bounds])
    families = np.concatenate([[np.inf], job["ngram_families"]])
    while True:
        at = random.choice(len(groups), p=shares / shares.sum())
        rows = groups[at][np.searchsorted(bounds[at], random.random(size) * shares[at])]
        kinds = np.where(random.random(size) < recipe.untold, job["untold"], job["kinds"][rows].T).T
        letters, ngrams = encode(job["words"][rows].tolist(), kinds, recipe.spans, job["keys"])

        as_new = random.random((size, 1, 1)) < recipe.as_new
        unfamiliar = families[ngrams] <= as_new * (1 - random.random((size, 1, 1))) ** -recipe.novelty
        dropped = random.random(ngrams.shape, np.float32) < recipe.run_dropout * (1 + as_new)
        ngrams[unfamiliar | dropped] = job["unknown"]
        yield Drawn(rows, letters, ngrams)
