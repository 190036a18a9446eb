"""What the guesser sees of a word: for each vowel, the letters around it and the runs of letters that it is in."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from udarenie.letters import ALPHABET, VOWELS, drop_yo

Window = tuple[int, int]
"""How many letters to the left and to the right of a vowel."""

REACH = 6
"""No window goes further to either side."""
NEAR = np.arange(-4, 6)
"""The places of the letters that are given one by one."""
UNKNOWN = 0
"""The row of a run of letters that the guesser has not learnt, and the code of the space around a word."""

_SYMBOLS = f" {ALPHABET}-"
UNTOLD, COMMON, NAME = range(len(_SYMBOLS), len(_SYMBOLS) + 3)
"""The codes of what the guesser is told of a word's kind."""
CODES = NAME + 1
E, YO = _SYMBOLS.index("е"), _SYMBOLS.index("ё")
VOWEL = int(np.flatnonzero(NEAR == 0)[0])
"""Where the vowel itself is among its letters."""

_CODE = np.zeros(ord(max(_SYMBOLS)) + 1, np.uint8)
_CODE[list(map(ord, _SYMBOLS))] = range(len(_SYMBOLS))
_IS_VOWEL = np.array([symbol in VOWELS for symbol in _SYMBOLS])
_UNDOTTED = np.array([_SYMBOLS.index(drop_yo(symbol)) for symbol in _SYMBOLS], np.uint64)
_MIXER = 0x9E3779B97F4A7C15


class Vowels(NamedTuple):
    """The vowels of some lower-case words, in order."""

    text: np.ndarray
    """The codes of the words, with spaces around each."""
    places: np.ndarray

    @classmethod
    def of(cls, words: Sequence[str]) -> "Vowels":
        text = (" " * REACH).join(["", *words, ""])
        codes = _CODE[np.frombuffer(text.encode("utf-16-le"), np.uint16)]
        return cls(codes, np.flatnonzero(_IS_VOWEL[codes]))

    def runs(self, windows: Sequence[Window]) -> np.ndarray:
        """For each vowel and window, a 32-bit key of the letters there, with е for ё."""
        offsets, factors, starts = _hashing(tuple(windows))
        letters = _UNDOTTED.take(self.text[self.places[:, None] + offsets])
        return ((letters @ factors + starts) >> np.uint64(32)).astype(np.uint32)


@cache
def _hashing(windows: tuple[Window, ...]) -> tuple[np.ndarray, ...]:
    """A key is a polynomial in its window's number and letters, so all of them are one product of matrices."""

    def power(exponent: int) -> int:
        return pow(_MIXER, exponent, 2**64)

    offsets = range(-max(left for left, _ in windows), max(right for _, right in windows) + 1)
    factors = [[power(right - at + 1) if -left <= at <= right else 0 for left, right in windows] for at in offsets]
    starts = [(left * (REACH + 1) + right) * power(left + right + 1) % 2**64 for left, right in windows]
    return np.array(offsets), np.array(factors, np.uint64), np.array(starts, np.uint64)


def encode(
    words: Sequence[str], kinds: np.ndarray, windows: Sequence[Window], vocabulary: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The network's two inputs, by word and vowel, for words with the same number of vowels.

    The vocabulary is the sorted keys of the runs that it has learnt; their rows count from 1.
    """
    vowels = Vowels.of(words)
    letters = vowels.text[vowels.places[:, None] + NEAR].reshape(len(words), -1, len(NEAR))
    told = np.broadcast_to(kinds[:, None, None], (*letters.shape[:2], 1))
    keys = vowels.runs(windows).reshape(*letters.shape[:2], -1)
    rows = np.searchsorted(vocabulary, keys, side="right")
    rows[vocabulary[rows - 1] != keys] = UNKNOWN
    return np.concatenate([letters, told], axis=-1).astype(np.int32), rows.astype(np.int32)
