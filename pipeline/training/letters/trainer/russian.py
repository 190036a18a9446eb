"""What the network learns of a Russian word: its main and secondary stress, its ё, and its class."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from pipeline.training.backend import keras, tf
from pipeline.training.inputs import Arrays
from pipeline.training.letters.settings import Recipe
from pipeline.training.letters.trainer.batches import Encode, draw
from pipeline.training.letters.trainer.fit import Trained, fit
from pipeline.training.workers import Call, run_jobs


class Batch(NamedTuple):
    letters: np.ndarray
    ngrams: np.ndarray
    mains: np.ndarray
    """For each vowel, its share of the main stress."""
    secondary: np.ndarray
    """For each vowel, 1 if it bears the secondary stress."""
    dots: np.ndarray
    """For each vowel, 1 for a stressed ё and -1 for a stressed е, unless the letters show which."""
    classes: np.ndarray


def train(job: Arrays, recipe: Recipe, encode: Encode, hide_yo: float = 0) -> Trained:
    """`hide_yo` is the share of words that are shown with е for ё."""
    return fit(job, recipe, _batches(job, recipe, encode, hide_yo), partial(_loss, job))


def train_all(jobs: dict[str, Arrays], recipe: Recipe, encode: Encode) -> dict[str, Arrays]:
    """The weights for each of several jobs, trained side by side."""
    calls = {name: Call(partial(_weights, job, recipe, encode)) for name, job in jobs.items()}
    return run_jobs(calls, "Training the guesser")


def _weights(job: Arrays, recipe: Recipe, encode: Encode) -> Arrays:
    return train(job, recipe, encode).weights


def _batches(job: Arrays, recipe: Recipe, encode: Encode, hide_yo: float) -> Iterator[Batch]:
    random = np.random.default_rng(recipe.seed)
    for rows, letters, ngrams in draw(job, recipe, encode, random):
        syllables, vowels = np.arange(letters.shape[1]), letters[..., int(job["vowel_place"])]
        mains, secondary = job["mains"][rows, None] >> syllables & 1, job["secondary"][rows, None] == syllables + 1
        hidden = random.random((len(letters), 1)) < hide_yo
        dots = ((vowels == job["yo"]) * 1 - (vowels == job["e"])) * (mains | secondary) * hidden
        letters[(letters == job["yo"]) & hidden[..., None]] = job["e"]
        targets = (part.astype(np.float32) for part in (mains / mains.sum(axis=1, keepdims=True), secondary, dots))
        yield Batch._make([letters, ngrams, *targets, job["classes"][rows].astype(np.int32)])


def _loss(job: Arrays, model: keras.Model, *parts: Any) -> Any:
    batch = Batch(*parts)
    vowels, classes = model([batch.letters, batch.ngrams], training=True)
    by_vowel = (
        tf.abs(batch.dots) * tf.nn.softplus(-batch.dots * vowels[..., int(job["yo_score"])])
        - batch.mains * tf.nn.log_softmax(vowels[..., int(job["main_score"])])
        - batch.secondary * tf.nn.log_softmax(vowels[..., int(job["secondary_score"])])
    )
    by_word = tf.nn.sparse_softmax_cross_entropy_with_logits(batch.classes, classes)
    return tf.reduce_mean(tf.reduce_sum(by_vowel, axis=1) + by_word)
