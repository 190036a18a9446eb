"""The guesser's network in Keras, and its weights under the names that udarenie/guesser/network.py reads."""

from itertools import count

from pipeline.training.backend import keras
from pipeline.training.inputs import Arrays
from pipeline.training.letters.settings import Recipe

layers, initializers = keras.layers, keras.initializers

NGRAM_TABLE = "runs"
"""Stored models call the n-grams runs of letters."""
_DENSE = ("local", "mixed", "word", "vowels", "classes")


def build_model(recipe: Recipe, job: Arrays) -> keras.Model:
    """One step for each vowel, not for each letter: that is a third of the work, and stress points at a vowel."""
    seeds = count(recipe.seed)

    def table(name: str, rows: int, size: int, spread: float, codes: keras.KerasTensor) -> keras.KerasTensor:
        vectors = layers.Embedding(rows, size, initializers.RandomNormal(0, spread, next(seeds)), name=name)(codes)
        return layers.Reshape((-1, codes.shape[-1] * size))(vectors)

    def dense(name: str, units: int, activation: str | None = "relu") -> keras.Layer:
        return layers.Dense(units, activation, kernel_initializer=initializers.GlorotUniform(next(seeds)), name=name)

    def gru(name: str) -> keras.Layer:
        return layers.GRU(
            recipe.gru_units,
            return_sequences=True,
            go_backwards=name == "backward",
            kernel_initializer=initializers.GlorotUniform(next(seeds)),
            recurrent_initializer=initializers.Orthogonal(seed=next(seeds)),
            name=name,
        )

    widths = int(job["near"]) + job["kinds"][0].size, len(recipe.windows)
    inputs = [keras.Input((None, width), dtype="int32") for width in widths]
    seen = [
        table("letters", int(job["codes"]), recipe.letter_size, 0.5, inputs[0]),
        table(NGRAM_TABLE, len(job["keys"]) + 1, recipe.run_size, 0.005, inputs[1]),
    ]
    local = dense("local", recipe.dense_units)(layers.Concatenate()(seen))
    context = [local, gru("forward")(local), keras.ops.flip(gru("backward")(local), axis=1)]
    mixed = dense("mixed", recipe.dense_units)(layers.Concatenate()(context))
    word = dense("word", recipe.word_units)(layers.GlobalMaxPooling1D()(mixed))
    return keras.Model(
        inputs, [dense("vowels", int(job["by_vowel"]), None)(mixed), dense("classes", int(job["by_word"]), None)(word)]
    )


def named_weights(model: keras.Model) -> Arrays:
    weights = {name: model.get_layer(name).get_weights()[0] for name in ("letters", NGRAM_TABLE)}
    for name in _DENSE:
        weights[f"{name}_kernel"], weights[f"{name}_bias"] = model.get_layer(name).get_weights()
    for name in ("forward", "backward"):
        weights[f"{name}_kernel"], weights[f"{name}_recurrent_kernel"], biases = model.get_layer(name).get_weights()
        weights[f"{name}_bias"], weights[f"{name}_recurrent_bias"] = biases
    return weights
