"""What every reader of a dictionary yields, before any stress mark is read."""

from collections.abc import Iterable
from typing import NamedTuple

from udarenie.text.notation import Notation, normalise

MAX_LETTERS = 100
_EVIDENCE = 2_000_000


class Entry(NamedTuple):
    """One line or article: a lemma and its marked forms, all normalised."""

    line: int
    lemma: str
    forms: list[str]
    fault: str = ""
    """Why the reader could not use the entry, whose text is then its only form."""


class Dictionary(NamedTuple):
    entries: Iterable[Entry]
    size: int
    """About how many entries there are, for the progress bar."""
    notation: Notation
    marks_monosyllables: bool = True
    """If so, a bare monosyllable (и, у) is an unstressed word. Word lists leave дом bare."""


def spread(lines: list[str]) -> list[str]:
    """Normalised lines from all over a dictionary: enough to show its format and notation."""
    filled = [line for line in lines if line.strip()]
    return [normalise(line) for line in filled[:: sum(map(len, filled)) // _EVIDENCE + 1]]
