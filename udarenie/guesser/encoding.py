"""What the guesser sees of a word: for each vowel, the letters around it and the runs of letters that it is in."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from udarenie.letters import ALPHABET, VOWELS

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
_MIXER = np.uint64(0x9E3779B97F4A7C15)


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

    def run(self, window: Window) -> np.ndarray:
        """For each vowel, a 32-bit key of the letters in a window, with е for ё."""
        left, right = window
        keys = np.full(len(self.places), left * (REACH + 1) + right, np.uint64)
        for offset in range(-left, right + 1):
            codes = self.text[self.places + offset]
            keys = (keys + np.where(codes == YO, np.uint8(E), codes)) * _MIXER
        return (keys >> np.uint64(32)).astype(np.uint32)


def encode(
    words: Sequence[str], kinds: np.ndarray, windows: Sequence[Window], vocabulary: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The network's two inputs, by word and vowel, for words with the same number of vowels.

    The vocabulary is the sorted keys of the runs that it has learnt; their rows count from 1.
    """
    vowels = Vowels.of(words)
    letters = vowels.text[vowels.places[:, None] + NEAR].reshape(len(words), -1, len(NEAR))
    told = np.broadcast_to(kinds[:, None, None], (*letters.shape[:2], 1))
    keys = np.stack([vowels.run(window) for window in windows], axis=-1).reshape(*letters.shape[:2], -1)
    rows = np.searchsorted(vocabulary, keys, side="right")
    rows[vocabulary[rows - 1] != keys] = UNKNOWN
    return np.concatenate([letters, told], axis=-1).astype(np.int32), rows.astype(np.int32)
