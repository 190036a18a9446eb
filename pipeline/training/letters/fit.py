"""Training a guesser."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from pipeline.training.backend import keras, session, tf
from pipeline.training.descent import Loss, descend
from pipeline.training.letters.architecture import Ends, build_model, named_weights
from pipeline.training.letters.batches import Batch, batches
from pipeline.training.letters.examples import Examples, Vocabulary, choose_runs
from pipeline.training.letters.settings import Recipe
from udarenie.guesser.encoding import NAME
from udarenie.guesser.network import DOTS, MAIN, SECONDARY

_RUSSIAN = Ends(codes=NAME + 1, told=1, by_vowel=3, by_word=3)

Trained = tuple[keras.Model, dict[str, np.ndarray]]


def fit(examples: Examples, recipe: Recipe, hide_yo: float = 0) -> Trained:
    """The network, and all that a NumPy `Guesser` needs. `hide_yo` is the share of words shown with е for ё."""
    vocabulary = choose_runs(examples, recipe)
    return train(_RUSSIAN, vocabulary, recipe, batches(examples, vocabulary, recipe, hide_yo), _loss)


def train(ends: Ends, vocabulary: Vocabulary, recipe: Recipe, stream: Iterator[Any], loss: Loss) -> Trained:
    """For any language. The loss takes the network and the parts of a batch."""
    with session():
        model = build_model(recipe, len(vocabulary.keys), ends)
        descend(model, ["runs"], partial(loss, model), stream, recipe.schedule, "guesser")
    fixed = {"keys": vocabulary.keys, "windows": np.array(recipe.windows)}
    return model, named_weights(model) | fixed | dict.fromkeys(["runs_step", "temperature"], np.ones((), np.float32))


def _loss(model: keras.Model, *parts: Any) -> Any:
    batch = Batch(*parts)
    vowels, classes = model([batch.letters, batch.runs], training=True)
    by_vowel = (
        tf.abs(batch.dots) * tf.nn.softplus(-batch.dots * vowels[..., DOTS])
        - batch.mains * tf.nn.log_softmax(vowels[..., MAIN])
        - batch.secondary * tf.nn.log_softmax(vowels[..., SECONDARY])
    )
    by_word = tf.nn.sparse_softmax_cross_entropy_with_logits(batch.classes, classes)
    return tf.reduce_mean(tf.reduce_sum(by_vowel, axis=1) + by_word)
