"""What the guesser sees of a word: for each vowel, the letters around it and the n-grams that it is in."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from udarenie.text.letters import ALPHABET, VOWELS, drop_yo

Window = tuple[int, int]
"""How many letters to the left and to the right of a vowel."""

REACH = 6
"""No window goes further to either side."""
NEAR = np.arange(-4, 6)
"""The places of the letters that are given one by one."""
UNKNOWN = 0
"""The row of an n-gram that the guesser has not learnt, and the code of the space around a word."""

VOWEL = int(np.flatnonzero(NEAR == 0)[0])
"""Where the vowel itself is among its letters."""
_MIXER = 0x9E3779B97F4A7C15


class Alphabet:
    """A language's letters as codes. `folded` has the letter that stands for each in an n-gram."""

    def __init__(self, letters: str, vowels: str, folded: str | None = None) -> None:
        self.symbols = f" {letters}-"
        self.untold = len(self.symbols)
        """The code for being told nothing of a word. Later codes are for what can be told."""
        self.code = np.zeros(ord(max(self.symbols)) + 1, np.uint8)
        self.code[list(map(ord, self.symbols))] = range(len(self.symbols))
        self.is_vowel = np.array([symbol in vowels for symbol in self.symbols])
        self.folded = np.array([self.symbols.index(symbol) for symbol in f" {folded or letters}-"], np.uint64)


RUSSIAN = Alphabet(ALPHABET, VOWELS, drop_yo(ALPHABET))
UNTOLD, COMMON, NAME = range(RUSSIAN.untold, RUSSIAN.untold + 3)
"""The codes of what the guesser is told of a word's kind."""
E, YO = map(RUSSIAN.symbols.index, "её")


class Vowels(NamedTuple):
    """The vowels of some lower-case words, in order."""

    text: np.ndarray
    """The codes of the words, with spaces around each."""
    places: np.ndarray
    alphabet: Alphabet

    @classmethod
    def of(cls, words: Sequence[str], alphabet: Alphabet) -> "Vowels":
        text = (" " * REACH).join(["", *words, ""])
        codes = alphabet.code[np.frombuffer(text.encode("utf-16-le"), np.uint16)]
        return cls(codes, np.flatnonzero(alphabet.is_vowel[codes]), alphabet)

    def ngrams(self, windows: Sequence[Window]) -> np.ndarray:
        """For each vowel and window, a 32-bit key of the letters there."""
        offsets, factors, starts = _hashing(tuple(windows))
        letters = self.alphabet.folded.take(self.text[self.places[:, None] + offsets])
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
    words: Sequence[str], kinds: np.ndarray, windows: Sequence[Window], vocabulary: np.ndarray, alphabet: Alphabet
) -> tuple[np.ndarray, np.ndarray]:
    """The network's two inputs, by word and vowel, for words with the same number of vowels.

    A word has one code in `kinds`, or a row of them. The vocabulary is the sorted keys of the n-grams that the network
    has learnt; their rows count from 1.
    """
    vowels = Vowels.of(words, alphabet)
    letters = vowels.text[vowels.places[:, None] + NEAR].reshape(len(words), -1, len(NEAR))
    told = kinds.reshape(len(words), 1, -1).repeat(letters.shape[1], axis=1)
    keys = vowels.ngrams(windows).reshape(*letters.shape[:2], -1)
    rows = np.searchsorted(vocabulary, keys, side="right")
    rows[vocabulary[rows - 1] != keys] = UNKNOWN
    return np.concatenate([letters, told], axis=-1).astype(np.int32), rows.astype(np.int32)
