"""What the network over letters learns of a Slovene word: where its last accent is, and the type of each accent."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from pipeline.slovene.settings import NetworkSettings
from pipeline.training.backend import keras, tf
from pipeline.training.inputs import Arrays
from pipeline.training.letters.trainer.batches import Encode, draw
from pipeline.training.letters.trainer.fit import fit
from pipeline.training.workers import Call, run_jobs


def train_all(jobs: dict[str, Arrays], settings: NetworkSettings, encode: Encode) -> dict[str, Arrays]:
    """The weights of each member for each job, named JOB_MEMBER."""
    calls = {
        f"{name}_{member}": Call(partial(train, job, _reseeded(settings, member), encode))
        for name, job in jobs.items()
        for member in range(settings.members)
    }
    return run_jobs(calls, "The networks")


def train(job: Arrays, settings: NetworkSettings, encode: Encode) -> Arrays:
    trained = fit(job, settings, _batches(job, settings, encode), partial(_loss, int(job["types"])))
    return trained.weights | {"tags": job["tags"]}


def _reseeded(settings: NetworkSettings, member: int) -> NetworkSettings:
    """A network's layers take consecutive seeds."""
    return settings.model_copy(update={"seed": (settings.seed + 100 * member) % 2**31})


def _batches(job: Arrays, settings: NetworkSettings, encode: Encode) -> Iterator[tuple[Any, ...]]:
    """Letters, n-grams, the last accent and those of the syllables before it (one-hot), and whether there is any."""
    random, tag_count = np.random.default_rng(settings.seed), job["kinds"].shape[1]
    for rows, letters, ngrams in draw(job, settings, encode, random):
        hidden = random.random((len(rows), 1, tag_count)) < settings.tag_dropout
        np.copyto(letters[..., -tag_count:], int(job["untold"]), where=hidden)
        accents = job["accents"][rows, : letters.shape[1]]
        is_before = np.flip(np.flip(accents, 1).cumsum(axis=1), 1) > accents
        one_hot = np.eye(int(job["types"]) + 1, dtype=np.float32)[accents]
        last, earlier = one_hot[..., 1:] * ~is_before[..., None], one_hot * is_before[..., None]
        yield letters, ngrams, last, earlier, accents.any(axis=1).astype(np.int32)


def _loss(types: int, model: keras.Model, letters: Any, ngrams: Any, last: Any, earlier: Any, accented: Any) -> Any:
    """A vowel's first scores are for bearing the last accent, by type. The rest are for its accent otherwise."""
    vowels, classes = model([letters, ngrams], training=True)
    pointing = vowels[..., :types] - tf.reduce_logsumexp(vowels[..., :types], axis=[1, 2], keepdims=True)
    by_vowel = tf.concat([last * pointing, earlier * tf.nn.log_softmax(vowels[..., types:])], axis=2)
    by_word = tf.nn.sparse_softmax_cross_entropy_with_logits(accented, classes)
    return tf.reduce_mean(by_word - tf.reduce_sum(by_vowel, axis=[1, 2]))
