"""The two structures of the paper's Figure 3, and its alternatives."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from pipeline.paper.networks.trainer.design import Design
from pipeline.training.backend import keras

layers, initializers = keras.layers, keras.initializers


def build_model(design: Design, letters: np.ndarray, seed: int = 0) -> keras.Model:
    """`letters` has a row for each code, which is its fixed vector if the input is letters.

    Every layer gets its own seed, since other threads of a worker may draw from the global one.
    """
    settings, seeds = design.settings, count(seed)
    stack = [keras.Input((design.syllables,), dtype="int32"), _syllable_vectors(design, letters, seeds)]
    if len(design.vocabulary) >= settings.sequence_from_vocabulary:
        stack.append(_sequence_layer(design, seeds))
    stack += [
        layers.Flatten(),
        layers.Dropout(settings.dropout, seed=next(seeds)),
        layers.Dense(settings.dense_units, "relu", kernel_initializer=_glorot(seeds)),
        layers.Dense(len(design.answers), "softmax", kernel_initializer=_glorot(seeds)),
    ]
    return keras.Sequential(stack)


def predict(model: keras.Model, codes: np.ndarray, batch: int = 4096) -> np.ndarray:
    """The index of each row's likeliest answer. Run eagerly: tracing a graph would cost more than it saves."""
    batches = (codes[start : start + batch] for start in range(0, len(codes), batch))
    return np.concatenate([model(rows).numpy().argmax(axis=1) for rows in batches])


def _syllable_vectors(design: Design, letters: np.ndarray, seeds: Iterator[int]) -> keras.Layer:
    if design.settings.input == "letters":
        return layers.Embedding(*letters.shape, weights=[letters], trainable=False)
    initializer = initializers.RandomUniform(seed=next(seeds))
    return layers.Embedding(design.padding + 1, design.embedding_size, embeddings_initializer=initializer)


def _sequence_layer(design: Design, seeds: Iterator[int]) -> keras.Layer:
    units = design.settings.sequence_units
    if design.settings.sequence_layer == "conv1d":
        return layers.Conv1D(units, 3, padding="same", activation="relu", kernel_initializer=_glorot(seeds))
    return layers.GRU(
        units,
        return_sequences=True,
        unroll=True,
        kernel_initializer=_glorot(seeds),
        recurrent_initializer=initializers.Orthogonal(seed=next(seeds)),
    )


def _glorot(seeds: Iterator[int]) -> keras.Initializer:
    return initializers.GlorotUniform(seed=next(seeds))
