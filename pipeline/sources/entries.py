"""What every reader of a dictionary yields, before any stress mark is read."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from udarenie.text.notation import Notation

MAX_LETTERS = 100
_EVIDENCE = 2_000_000

Normaliser = Callable[[str], str]
"""Turns text as a source writes it into lower case with stress marks, as `normalise` does."""


class Entry(NamedTuple):
    """One line or article: a lemma and its marked forms, all normalised."""

    line: int
    lemma: str
    forms: list[str]
    fault: str = ""
    """Why the reader could not use the entry, whose text is then its only form."""
    written: Sequence[str] = ()
    """Each of the forms as the source has it, for the rejects. If empty, they are the same as `forms`."""


class Dictionary(NamedTuple):
    entries: Iterable[Entry]
    size: int
    """About how many entries there are, for the progress bar."""
    notation: Notation
    marks_monosyllables: bool = True
    """If so, a bare monosyllable (и, у) is an unstressed word. Word lists leave дом bare."""
    remarks: Sequence[str] = ()
    """What the reader decided that the user should know, such as which columns it took."""


def spread(lines: list[str]) -> list[str]:
    """Lines from all over a dictionary: enough to show its format and notation."""
    filled = [line for line in lines if line.strip()]
    return filled[:: sample_step(filled)]


def sample_step(lines: list[str]) -> int:
    """How far apart the lines of such a sample are: 1 in all but a large dictionary."""
    return sum(map(len, lines)) // _EVIDENCE + 1
