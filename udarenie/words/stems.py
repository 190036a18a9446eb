"""Cutting the ending off a name, so that all its forms lead to one stem."""

import re
from typing import NamedTuple

from udarenie.text.letters import CONSONANT, VOWEL, count_vowels


class Declension(NamedTuple):
    pattern: re.Pattern[str]
    """Matches any form, with the stem as its first group."""
    nominatives: tuple[str, ...]
    others: tuple[str, ...]
    """The endings of the other cases, the most telling first."""
    russian: bool
    """Whether the stem itself shows that the name declines. Доде and Дюма only look like forms of Дод and Дюм."""

    @classmethod
    def of(cls, stem: str, nominatives: str, others: str, russian: bool = False) -> "Declension":
        """A dash stands for no ending. The stems' patterns are lazy, so the longest ending is cut off."""
        first, rest = (tuple(ending.strip("-") for ending in endings.split()) for endings in (nominatives, others))
        return cls(re.compile(f"({stem})(?:{'|'.join(first + rest)})"), first, rest, russian)


_DECLENSIONS = [
    Declension.of(".+?[сц]к", "ий ой ая ое", "ого ому им ом ую ие их ими", russian=True),
    Declension.of(".+?(?:[оеё]в|[иы]н)", "- а", "у ым ом е ой ою ы ых ыми", russian=True),
    Declension.of(f".+?{CONSONANT}", "ый ая ое", "ого ому ую ые", russian=True),
    Declension.of(".+?[жшчщ]", "- а", "у ем ом е ей ой и"),
    Declension.of(".+?ц", "- а", "у ем ом е ей ой ы"),
    Declension.of(".+?[гкх]", "- а", "у ом е ой и"),
    Declension.of(f".+?{CONSONANT}", "- а", "у ом е ой ы"),
    Declension.of(f".+?{CONSONANT}", "ь я", "ю ем"),
    Declension.of(f".*?{VOWEL}", "й я", "ю ем е и ей"),
    Declension.of(".+?ь", "я", "ю е и ей"),
]
"""A word's own is the first of those that cut off the longest ending."""


class Stem(NamedTuple):
    letters: str
    declension: Declension

    def forms(self) -> list[str]:
        """The nominatives come first."""
        return [self.letters + ending for ending in (*self.declension.nominatives, *self.declension.others)]


def find_stem(name: str) -> Stem | None:
    """The stem of a lower-case name, unless it does not look like one that declines: Верди, Гюго."""
    matches = ((declension.pattern.fullmatch(name), declension) for declension in _DECLENSIONS)
    stems = [Stem(found[1], declension) for found, declension in matches if found and count_vowels(found[1])]
    return min(stems, key=lambda stem: len(stem.letters), default=None)
