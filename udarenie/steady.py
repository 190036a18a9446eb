"""A guesser whose answer for a word does not depend on the words that come with it."""

from collections.abc import Iterator, Sequence

import numpy as np

from udarenie.guesser.guesser import Guesser
from udarenie.guesser.network import DOTS, MAIN, Scores

_CLOSE = 1e-3


class SteadyGuesser(Guesser):
    """A matrix product rounds differently for each size of batch, so a close call is scored again, alone."""

    def score(
        self, words: Sequence[str], kinds: Sequence[int] | None = None
    ) -> Iterator[tuple[list[int], np.ndarray, Scores]]:
        for rows, letters, scores in super().score(words, kinds):
            main, dots = scores.vowels[..., MAIN], scores.vowels[..., DOTS]
            leaders = (main > main.max(axis=1, keepdims=True) - _CLOSE).sum(axis=1)
            for at in np.flatnonzero((leaders > 1) | (np.abs(dots) < _CLOSE).any(axis=1)).tolist():
                ((_, _, alone),) = super().score([words[rows[at]]], None if kinds is None else [kinds[rows[at]]])
                scores.vowels[at] = alone.vowels[0]
            yield rows, letters, scores
