"""Running a trained network in NumPy, which spares a command the seconds that TensorFlow takes to start.

trainer/architecture.py is the same network in Keras.
"""

from collections.abc import Sequence

import numpy as np

from pipeline.paper.datasets.tables import UNKNOWN
from pipeline.paper.networks.trainer.design import Design, Network
from udarenie.guesser.network import Weights, dense, gru, relu, softmax

_CONVOLUTION_WIDTH = 3
_WORDS_AT_ONCE = 256


def encode(design: Design, words: Sequence[Sequence[str]]) -> np.ndarray:
    """A row of codes for each word, which is given as its syllables. A short word is padded at its end."""
    code_of = {syllable: code for code, syllable in enumerate(design.vocabulary, 1)}
    codes = np.full((len(words), design.syllables), design.padding, np.int32)
    for row, syllables in zip(codes, words, strict=True):
        row[: len(syllables)] = [code_of.get(syllable, UNKNOWN) for syllable in syllables]
    return codes


def probabilities(network: Network, codes: np.ndarray) -> np.ndarray:
    """For each row of codes, the probability of each of the design's answers."""
    design = network.design
    weights = dict(zip(weight_shapes(design), network.weights, strict=True))
    result = np.empty((len(codes), len(design.answers)), np.float32)
    for start in range(0, len(codes), _WORDS_AT_ONCE):
        rows = slice(start, start + _WORDS_AT_ONCE)
        result[rows] = _forward(design, weights, codes[rows])
    return result


def weight_shapes(design: Design) -> dict[str, tuple[int, ...]]:
    """The name and shape of each array of a network, in the order in which Keras lists them and they are stored."""
    settings, units = design.settings, design.settings.sequence_units
    width = max(map(len, design.vocabulary), default=0) if settings.input == "letters" else design.embedding_size
    shapes: dict[str, tuple[int, ...]] = {"embedding": (design.padding + 1, width)}
    if _sequence_layer(design) == "gru":
        gates = 3 * units
        shapes |= {"gru_kernel": (width, gates), "gru_recurrent_kernel": (units, gates), "gru_biases": (2, gates)}
    elif _sequence_layer(design) == "conv1d":
        shapes |= {"conv1d_kernel": (_CONVOLUTION_WIDTH, width, units), "conv1d_bias": (units,)}
    flat_width = design.syllables * (units if _sequence_layer(design) else width)
    return shapes | {
        "hidden_kernel": (flat_width, settings.dense_units),
        "hidden_bias": (settings.dense_units,),
        "output_kernel": (settings.dense_units, len(design.answers)),
        "output_bias": (len(design.answers),),
    }


def _sequence_layer(design: Design) -> str | None:
    """A network with a small vocabulary has none."""
    settings = design.settings
    return settings.sequence_layer if len(design.vocabulary) >= settings.sequence_from_vocabulary else None


def _forward(design: Design, weights: Weights, codes: np.ndarray) -> np.ndarray:
    vectors = weights["embedding"][codes]
    if _sequence_layer(design) == "gru":
        input_bias, recurrent_bias = weights["gru_biases"]
        vectors = gru({**weights, "gru_bias": input_bias, "gru_recurrent_bias": recurrent_bias}, "gru", vectors)
    elif _sequence_layer(design) == "conv1d":
        vectors = relu(_convolve(weights["conv1d_kernel"], vectors) + weights["conv1d_bias"])
    hidden = relu(dense(weights, "hidden", vectors.reshape(len(codes), -1)))
    return softmax(dense(weights, "output", hidden))


def _convolve(kernel: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """Mix each syllable's vector with its neighbours'. Beyond the ends of the row are zeros."""
    margin = _CONVOLUTION_WIDTH // 2
    padded = np.pad(vectors, [(0, 0), (margin, margin), (0, 0)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, _CONVOLUTION_WIDTH, axis=1)
    return np.einsum("wsik,kio->wso", windows, kernel, optimize=True)  # Word, syllable, input, kernel place, output.
