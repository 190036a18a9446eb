"""The guesser's network in NumPy. pipeline/training/letters/trainer/architecture.py is the same network in Keras."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

MAIN, SECONDARY, DOTS = range(3)
"""Each vowel's scores: for the main stress, for the secondary one, and for being ё if it is a stressed е."""
C0, C1, C2 = range(3)
"""Each word's scores: for having several readings, one stress, or two."""

Weights = Mapping[str, np.ndarray]


class Scores(NamedTuple):
    vowels: np.ndarray
    classes: np.ndarray

    def pairs(self) -> tuple[np.ndarray, np.ndarray]:
        """The best main stress of each word, and the best secondary one beside it, counted from 0."""
        main = self.vowels[..., MAIN].argmax(axis=1)
        others = np.arange(self.vowels.shape[1]) != main[:, None]
        return main, np.where(others, self.vowels[..., SECONDARY], -np.inf).argmax(axis=1)


def forward(weights: Weights, letters: np.ndarray, ngrams: np.ndarray) -> Scores:
    shape = (*letters.shape[:2], -1)
    seen = [weights["letters"][letters].reshape(shape), weights["runs"][ngrams].reshape(shape) * weights["runs_step"]]
    local = relu(dense(weights, "local", np.concatenate(seen, axis=-1)))
    context = [local, gru(weights, "forward", local), gru(weights, "backward", local[:, ::-1])[:, ::-1]]
    mixed = relu(dense(weights, "mixed", np.concatenate(context, axis=-1)))
    word = relu(dense(weights, "word", mixed.max(axis=1)))
    return Scores(dense(weights, "vowels", mixed), dense(weights, "classes", word))


def softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def dense(weights: Weights, name: str, inputs: np.ndarray) -> np.ndarray:
    outputs = inputs.reshape(-1, inputs.shape[-1]) @ weights[f"{name}_kernel"] + weights[f"{name}_bias"]
    return outputs.reshape(*inputs.shape[:-1], -1)


def relu(values: np.ndarray) -> np.ndarray:
    return np.maximum(values, 0, out=values)


def gru(weights: Weights, name: str, inputs: np.ndarray) -> np.ndarray:
    """Keras's GRU, which resets after the product, and keeps its gates in the order update, reset, candidate."""
    given = dense(weights, name, inputs)
    units = given.shape[-1] // 3
    states = np.zeros((*inputs.shape[:2], units), np.float32)
    state = states[:, 0]
    for step in range(inputs.shape[1]):
        kept = dense(weights, f"{name}_recurrent", state)
        gates = 0.5 + 0.5 * np.tanh(0.5 * (given[:, step, :-units] + kept[:, :-units]))
        candidate = np.tanh(given[:, step, -units:] + gates[:, units:] * kept[:, -units:])
        state = states[:, step] = candidate + gates[:, :units] * (state - candidate)
    return states
