"""Training the network on Slovene."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl

from pipeline.slovene.letters import ACCENTS, with_nuclei
from pipeline.slovene.network.predict import EARLIER, LAST, SLOVENE, TAG_CODES, TYPES, pair_with_pos, tag_codes
from pipeline.slovene.settings import NetworkSettings
from pipeline.slovene.tags import Tags
from pipeline.training.backend import keras, tf
from pipeline.training.letters.architecture import Ends
from pipeline.training.letters.batches import draw
from pipeline.training.letters.examples import Vocabulary, Words, choose_runs
from pipeline.training.letters.fit import train

_ENDS = Ends(max(TAG_CODES.values()) + 1, len(Tags._fields), by_vowel=TYPES + len(ACCENTS), by_word=2)


@dataclass(frozen=True)
class Accented(Words):
    alphabet = SLOVENE

    accents: np.ndarray


@dataclass(frozen=True)
class Training:
    forms: pl.DataFrame
    settings: NetworkSettings
    cost: int = 1

    def run(self) -> dict[str, np.ndarray]:
        examples = _examples(self.forms)
        vocabulary = choose_runs(examples, self.settings)
        _, weights = train(_ENDS, vocabulary, self.settings, _batches(examples, vocabulary, self.settings), _loss)
        without_pos = examples.kinds | SLOVENE.untold << 8
        return weights | {"tags": np.union1d(pair_with_pos(examples.kinds), without_pos)}


def _examples(forms: pl.DataFrame) -> Accented:
    lengths = forms["accents"].list.len().to_numpy().astype(int)
    accents = np.zeros((len(forms), lengths.max()), np.int32)
    accents[np.arange(lengths.max()) < lengths[:, None]] = forms["accents"].explode().to_numpy()
    return Accented(
        words=np.array(list(map(with_nuclei, forms["word"])), object),
        lengths=lengths,
        families=forms["family"].to_numpy(),
        kinds=tag_codes(forms.select(Tags._fields).rows()),
        emphasis=np.ones(len(forms)),
        accents=accents,
    )


def _batches(examples: Accented, vocabulary: Vocabulary, settings: NetworkSettings) -> Iterator[tuple[Any, ...]]:
    """Letters, runs, the last accent and those of the syllables before it (one-hot), and whether there is any."""
    random = np.random.default_rng(settings.seed)
    for drawn, letters, runs in draw(examples, vocabulary, settings, random):
        tags = letters[..., -_ENDS.told :]
        np.copyto(tags, SLOVENE.untold, where=random.random((len(tags), 1, _ENDS.told)) < settings.tag_dropout)
        accents = drawn.accents[:, : letters.shape[1]]
        is_before = np.flip(np.flip(accents, 1).cumsum(axis=1), 1) > accents
        one_hot = np.eye(len(ACCENTS), dtype=np.float32)[accents]
        last, earlier = one_hot[..., 1:] * ~is_before[..., None], one_hot * is_before[..., None]
        yield letters, runs, last, earlier, accents.any(axis=1).astype(np.int32)


def _loss(model: keras.Model, letters: Any, runs: Any, last: Any, earlier: Any, accented: Any) -> Any:
    vowels, classes = model([letters, runs], training=True)
    pointing = vowels[..., LAST] - tf.reduce_logsumexp(vowels[..., LAST], axis=[1, 2], keepdims=True)
    by_vowel = tf.concat([last * pointing, earlier * tf.nn.log_softmax(vowels[..., EARLIER])], axis=2)
    by_word = tf.nn.sparse_softmax_cross_entropy_with_logits(accented, classes)
    return tf.reduce_mean(by_word - tf.reduce_sum(by_vowel, axis=[1, 2]))
