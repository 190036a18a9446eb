"""Slovene letters and accents."""

import re
import unicodedata
from typing import NamedTuple

LETTERS = "abcčćdđefghijklmnopqrsštuvwxyzž"
SYLLABIC_R = "ṛ"
"""Stands for an r with no vowel beside it, which bears a syllable."""
NUCLEI = f"aeiou{SYLLABIC_R}"
PROBLEMS = "aeiour"
"""The paper's six sub-problems."""

MARKS = ("", "\u0301", "\u0300", "\u0302")
ACCENTS = ("none", "acute", "grave", "circumflex")
"""Unaccented, long (and narrow, for e and o), short, and long and wide."""
MAX_LETTERS = 60

_WORD = re.compile(f"[{LETTERS}]+(?:-[{LETTERS}]+)*")
_SYLLABIC = re.compile("(?<![aeiou])r(?![aeiou])")
_NUCLEUS = re.compile(f"[{NUCLEI}]|{_SYLLABIC.pattern}")
_ACCENTED = re.compile("([aeiour])([\u0300-\u0302])")


Accents = tuple[int, ...]
"""For each syllable, a place in `ACCENTS`."""


class WordError(ValueError):
    """The message is the reason, the same for all such words."""


class Word(NamedTuple):
    letters: str
    """In lower case."""
    accents: Accents


def with_nuclei(letters: str) -> str:
    return _SYLLABIC.sub(SYLLABIC_R, letters)


def nuclei(letters: str) -> list[int]:
    return [found.start() for found in _NUCLEUS.finditer(letters)]


def read_word(typed: str) -> Word:
    parts = _ACCENTED.split(unicodedata.normalize("NFD", typed.lower()))
    letters, marks = "", {}
    for at in range(0, len(parts), 3):
        letters += unicodedata.normalize("NFC", "".join(parts[at : at + 2]))
        if at + 2 < len(parts):
            marks[len(letters) - 1] = MARKS.index(parts[at + 2])
    if " " in letters:
        raise WordError("several words")
    if not _WORD.fullmatch(letters):
        raise WordError("a character that is not a Slovene letter")
    if len(letters) > MAX_LETTERS:
        raise WordError(f"more than {MAX_LETTERS} letters")
    accents = tuple(marks.pop(place, 0) for place in nuclei(letters))
    if marks:
        raise WordError("an accent on an r that is next to a vowel")
    return Word(letters, accents)


def write_word(letters: str, accents: Accents) -> str:
    """`letters` may be in any case."""
    marked = list(letters)
    for place, accent in zip(nuclei(letters.lower()), accents, strict=True):
        marked[place] += MARKS[accent]
    return unicodedata.normalize("NFC", "".join(marked))
