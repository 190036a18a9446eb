"""Training a guesser."""

from typing import Any

import numpy as np

from pipeline.guesser.architecture import build_model, named_weights
from pipeline.guesser.batches import Batch, batches
from pipeline.guesser.examples import Examples, choose_runs
from pipeline.guesser.settings import Recipe
from pipeline.training.backend import keras, session, tf
from pipeline.training.descent import descend
from udarenie.guesser.network import DOTS, MAIN, SECONDARY


def fit(examples: Examples, recipe: Recipe, hide_yo: float = 0) -> tuple[keras.Model, dict[str, np.ndarray]]:
    """The network, and all that a NumPy `Guesser` needs. `hide_yo` is the share of words shown with е for ё."""
    vocabulary = choose_runs(examples, recipe)
    stream = batches(examples, vocabulary, recipe, hide_yo)
    with session():
        model = build_model(recipe, len(vocabulary.keys))
        descend(model, ["runs"], lambda *batch: _loss(model, Batch(*batch)), stream, recipe.schedule, "guesser")
    fixed = {"keys": vocabulary.keys, "windows": np.array(recipe.windows)}
    return model, named_weights(model) | fixed | dict.fromkeys(["runs_step", "temperature"], np.ones((), np.float32))


def _loss(model: keras.Model, batch: Batch) -> Any:
    vowels, classes = model([batch.letters, batch.runs], training=True)
    by_vowel = (
        tf.abs(batch.dots) * tf.nn.softplus(-batch.dots * vowels[..., DOTS])
        - batch.mains * tf.nn.log_softmax(vowels[..., MAIN])
        - batch.secondary * tf.nn.log_softmax(vowels[..., SECONDARY])
    )
    by_word = tf.nn.sparse_softmax_cross_entropy_with_logits(batch.classes, classes)
    return tf.reduce_mean(tf.reduce_sum(by_vowel, axis=1) + by_word)
