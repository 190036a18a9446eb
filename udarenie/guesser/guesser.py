"""From the network's scores to guesses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from udarenie.guesser.encoding import RUSSIAN, UNTOLD, VOWEL, E, encode
from udarenie.guesser.network import C1, C2, DOTS, MAIN, Scores, Weights, forward, softmax
from udarenie.text.letters import count_vowels

_VOWELS_AT_ONCE = 2048
_CLOSE = 1e-3


class Guess(NamedTuple):
    """Syllables count from 1."""

    main: int
    secondary: int
    """0 if there is none."""
    yo: tuple[int, ...]
    """The syllables whose е is ё."""
    confidence: float
    """The chance that the main stress is right."""


class Guesser:
    def __init__(self, weights: Weights) -> None:
        self.weights = {name: _widened(array) for name, array in weights.items()}
        self._windows = [(left, right) for left, right in weights["windows"].tolist()]

    def guess(self, words: Sequence[str], kinds: Sequence[int] | None = None) -> list[Guess]:
        """Guess lower-case Russian words, each with a vowel. A kind is COMMON, NAME or UNTOLD."""
        guesses: dict[int, Guess] = {}
        for rows, letters, scores in self.score(words, kinds):
            guesses.update(zip(rows, self._decide(letters, scores), strict=True))
        return [guesses[row] for row in range(len(words))]

    def score(
        self, words: Sequence[str], kinds: Sequence[int] | None = None
    ) -> Iterator[tuple[list[int], np.ndarray, Scores]]:
        """Batches of words with as many vowels: their places in `words`, their letters and their scores."""
        told = np.full(len(words), UNTOLD) if kinds is None else np.asarray(kinds)
        for rows in by_length(map(count_vowels, words)):
            letters, ngrams = encode(
                [words[row] for row in rows], told[rows], self._windows, self.weights["keys"], RUSSIAN
            )
            scores = forward(self.weights, letters, ngrams)
            # A matrix product rounds differently for each size of batch, so a close call is scored again, alone.
            for at in _close_calls(scores):
                scores.vowels[at] = forward(self.weights, letters[at : at + 1], ngrams[at : at + 1]).vowels[0]
            yield rows, letters, scores

    def _decide(self, letters: np.ndarray, scores: Scores) -> Iterator[Guess]:
        main, secondary = scores.pairs()
        has_two = (scores.classes[:, C2] > scores.classes[:, C1]) & (secondary != main)
        confidence = softmax(scores.vowels[..., MAIN] / self.weights["temperature"]).max(axis=1)
        dotted = (scores.vowels[..., DOTS] > 0) & (letters[..., VOWEL] == E)
        columns = (main + 1, (secondary + 1) * has_two, dotted, confidence)
        for first, second, dots, chance in zip(*(column.tolist() for column in columns), strict=True):
            yield Guess(first, second, tuple(at for at in sorted((first, second)) if at and dots[at - 1]), chance)


def by_length(lengths: Iterable[int]) -> Iterator[list[int]]:
    """Batches of the places of words that have as many vowels."""
    groups = defaultdict(list)
    for row, length in enumerate(lengths):
        groups[length].append(row)
    for length, members in groups.items():
        size = _VOWELS_AT_ONCE // length + 1
        yield from (members[start : start + size] for start in range(0, len(members), size))


def _close_calls(scores: Scores) -> list[int]:
    main, dots = scores.vowels[..., MAIN], scores.vowels[..., DOTS]
    leaders = (main > main.max(axis=1, keepdims=True) - _CLOSE).sum(axis=1)
    return np.flatnonzero((leaders > 1) | (np.abs(dots) < _CLOSE).any(axis=1)).tolist()


def _widened(array: np.ndarray) -> np.ndarray:
    """Weights are stored in half precision, in which NumPy is slow."""
    return array.astype(np.float32) if array.dtype == np.float16 else array
