"""The context model in NumPy. Its network in Keras is in pipeline/accentor/context/trainer.

The network turns a window into a vector. Each analysis of a homograph (a sense with a tag) has a vector too, and
scores by their product. A reading is as likely as its analyses together.
"""

from collections.abc import Mapping

import numpy as np

from udarenie.context.codes import Codes
from udarenie.context.meter import metrical_fit
from udarenie.context.window import NEAREST, Window, cases, cues, look_around, number_lines

ANALYSES = 8
READINGS = 8
SENSE, TAG, READING, SYLLABLE, KIND = range(5)
"""The columns of a homograph's analyses."""
TABLES = ("lexemes", "shapes", "punctuation", "topics", "senses", "tags")

_AT_ONCE = 512
_EACH_READING = np.eye(READINGS, dtype=np.float32)
_LEAST = np.float32(-60)


def encode(weights: Mapping[str, np.ndarray], window: Window) -> np.ndarray:
    near = weights["lexemes"].take(window.lexemes[:, NEAREST], axis=0)
    near += weights["shapes"].take(window.shapes, axis=0)
    near += weights["punctuation"].take(window.punctuation, axis=0)
    topic = weights["topics"].take(window.lexemes.T, axis=0).sum(axis=0)
    hidden = np.concatenate([near.reshape(len(near), -1), topic], axis=1) @ weights["hidden_kernel"]
    hidden += weights["hidden_bias"]
    return np.maximum(hidden, 0, out=hidden) @ weights["output_kernel"] + weights["output_bias"]


class ContextModel:
    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        """Tables are stored as whole numbers with a step."""
        self._weights = {**arrays, **{name: arrays[name] * arrays[f"{name}_step"] for name in TABLES}}

    def weigh(self, codes: Codes, places: np.ndarray, verse: bool) -> np.ndarray:
        """For each homograph, the chance of each of its readings. `verse` may be false if there is only one line."""
        weights, lines = self._weights, number_lines(codes)
        homographs = codes.tokens["homograph"][places]
        analyses = weights["analyses"].take(homographs, axis=0)
        scores = (
            weights["priors"].take(homographs, axis=0)
            + weights["cases"][cases(codes, places)[:, None], analyses[..., TAG]]
        )
        if verse:
            scores += weights["metre"] * metrical_fit(codes, lines, places, analyses[..., SYLLABLE])
        for start in range(0, len(places), _AT_ONCE):
            rows = slice(start, start + _AT_ONCE)
            vectors = weights["senses"].take(analyses[rows, :, SENSE], axis=0)
            vectors += weights["tags"].take(analyses[rows, :, TAG], axis=0)
            window = look_around(codes, lines, places[rows])
            scores[rows] += (vectors @ encode(weights, window)[..., None])[..., 0]
            scores[rows] += weights["cues"][cues(window)[..., None], analyses[rows, None, :, KIND]].sum(axis=1)
        odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), _LEAST))
        odds *= codes.tokens["allowed"][places, None] >> analyses[..., READING] & 1
        chances = (odds[:, None] @ _EACH_READING.take(analyses[..., READING], axis=0))[:, 0]
        return chances / chances.sum(axis=1, keepdims=True)

    def describe(self, homograph: int) -> list[tuple[int, str, str]]:
        """The reading, lemma and tag of each analysis."""
        lemmas, tags = (self._weights[f"{name}_names"].tobytes().decode().split("\n") for name in ("senses", "tags"))
        rows = self._weights["analyses"][homograph].tolist()
        return [(row[READING], lemmas[row[SENSE]], tags[row[TAG]]) for row in rows if row[TAG]]
