"""The context network in Keras, and its weights under the names that udarenie/context/model.py reads."""

from itertools import count

import numpy as np

from pipeline.accentor.context.settings import NetworkSettings
from pipeline.training.backend import keras
from udarenie.context.model import TABLES
from udarenie.context.window import NEAR, NEAREST, REACH

layers, initializers = keras.layers, keras.initializers


def build_model(settings: NetworkSettings, rows: dict[str, int]) -> keras.Model:
    """From a window and some analyses to the vectors of both. `rows` gives the size of each table."""
    seeds = count(settings.seed)

    def table(name: str, size: int, spread: float) -> keras.Layer:
        return layers.Embedding(rows[name], size, initializers.RandomNormal(0, spread, next(seeds)), name=name)

    def dense(name: str, units: int, activation: str | None) -> keras.Layer:
        return layers.Dense(units, activation, kernel_initializer=initializers.GlorotUniform(next(seeds)), name=name)

    shapes = [(2 * REACH,), (2 * NEAR,), (2 * NEAR,), (), ()]
    lexemes, shape, punctuation, senses, tags = inputs = [keras.Input(shape, dtype="int32") for shape in shapes]
    near = {"lexemes": lexemes[:, NEAREST], "shapes": shape, "punctuation": punctuation}
    words = layers.Add()([table(name, settings.word_size, 0.02)(codes) for name, codes in near.items()])
    topic = keras.ops.sum(table("topics", settings.topic_size, 0.005)(lexemes), axis=1)
    hidden = dense("hidden", settings.hidden_units, "relu")(layers.Concatenate()([layers.Flatten()(words), topic]))
    analyses = table("senses", settings.sense_size, 0.005)(senses) + table("tags", settings.sense_size, 0.02)(tags)
    return keras.Model(inputs, [dense("output", settings.sense_size, None)(hidden), analyses])


def named_weights(model: keras.Model) -> dict[str, np.ndarray]:
    weights = {name: model.get_layer(name).get_weights()[0] for name in TABLES}
    for name in ("hidden", "output"):
        weights[f"{name}_kernel"], weights[f"{name}_bias"] = model.get_layer(name).get_weights()
    return weights
