"""The context network in Keras, and its weights under the names that the library reads."""

from itertools import count

import numpy as np

from pipeline.accentor.context.settings import NetworkSettings
from pipeline.accentor.context.trainer.inputs import Inputs
from pipeline.training.backend import keras

layers, initializers = keras.layers, keras.initializers


def build_model(inputs: Inputs, settings: NetworkSettings) -> keras.Model:
    """From a window and some analyses to the vectors of both."""
    seeds, near, reach = count(settings.seed), inputs.constants.near, inputs.constants.reach

    def table(name: str, size: int, spread: float) -> keras.Layer:
        start = initializers.RandomNormal(0, spread, next(seeds))
        return layers.Embedding(inputs.table_rows[name], size, start, name=name)

    def dense(name: str, units: int, activation: str | None) -> keras.Layer:
        return layers.Dense(units, activation, kernel_initializer=initializers.GlorotUniform(next(seeds)), name=name)

    sizes = [(2 * reach,), (2 * near,), (2 * near,), (), ()]
    lexemes, shapes, punctuation, senses, tags = given = [keras.Input(size, dtype="int32") for size in sizes]
    nearest = {"lexemes": lexemes[:, reach - near : reach + near], "shapes": shapes, "punctuation": punctuation}
    words = layers.Add()([table(name, settings.word_size, settings.spread)(codes) for name, codes in nearest.items()])
    topic = keras.ops.sum(table("topics", settings.topic_size, settings.meaning_spread)(lexemes), axis=1)
    hidden = dense("hidden", settings.hidden_units, "relu")(layers.Concatenate()([layers.Flatten()(words), topic]))
    of_senses = table("senses", settings.sense_size, settings.meaning_spread)(senses)
    analyses = of_senses + table("tags", settings.sense_size, settings.spread)(tags)
    return keras.Model(given, [dense("output", settings.sense_size, None)(hidden), analyses])


def named_weights(model: keras.Model, tables: list[str]) -> dict[str, np.ndarray]:
    weights = {name: model.get_layer(name).get_weights()[0] for name in tables}
    for name in ("hidden", "output"):
        weights[f"{name}_kernel"], weights[f"{name}_bias"] = model.get_layer(name).get_weights()
    return weights
