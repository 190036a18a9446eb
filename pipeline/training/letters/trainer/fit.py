"""Training the network, for any language."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from pipeline.training.backend import keras, session
from pipeline.training.descent import Loss, descend
from pipeline.training.inputs import Arrays
from pipeline.training.letters.settings import Recipe
from pipeline.training.letters.trainer.architecture import NGRAM_TABLE, build_model, named_weights


class Trained(NamedTuple):
    model: keras.Model
    weights: Arrays
    """All that the library's NumPy network needs."""


def fit(job: Arrays, recipe: Recipe, batches: Iterator[Any], loss: Loss) -> Trained:
    """The loss takes the network and the parts of a batch."""
    with session():
        model = build_model(recipe, job)
        descend(model, [NGRAM_TABLE], partial(loss, model), batches, recipe.schedule, "guesser")
    fixed = {"keys": job["keys"], "windows": np.array(recipe.windows)}
    unscaled = dict.fromkeys([f"{NGRAM_TABLE}_step", "temperature"], np.ones((), np.float32))
    return Trained(model, named_weights(model) | fixed | unscaled)
