"""What marking did to a text, letter by letter, so that the same can be done to its source."""

from typing import Literal, NamedTuple

import numpy as np

from udarenie.text.tokens import NOTATIONS

Side = Literal["after", "before", "instead"]

_MARKS = sorted({mark for marks in NOTATIONS.values() for mark in (marks.main, marks.secondary)})
_KINDS = np.zeros(max(map(ord, _MARKS)) + 2, np.int8)
_KINDS[list(map(ord, _MARKS))] = range(1, len(_MARKS) + 1)


class Change(NamedTuple):
    """One text, put beside each of some characters or in their place."""

    places: np.ndarray
    side: Side
    text: str | list[str]
    """The same for all, or one for each."""


class _Taken(NamedTuple):
    """A text taken apart into its marks and all the rest, which marking neither adds to nor takes from."""

    rest: np.ndarray
    rest_places: np.ndarray
    marks: np.ndarray
    """Each mark's kind, and how much of the rest stands before it, as one number."""
    mark_places: np.ndarray


def compare(text: str, marked: str, before: bool) -> list[Change]:
    """`before` says whether new marks stand before their letters."""
    old, new = _take_apart(text), _take_apart(marked)
    changes, added = [], new.marks
    if len(old.marks):
        added = added[_lacks(old.marks, added)]
        changes.append(Change(old.mark_places[_lacks(new.marks, old.marks)], "instead", ""))
    counts, kinds = np.divmod(added, len(_MARKS) + 1)
    for kind in np.bincount(kinds).nonzero()[0].tolist():
        letters = counts[kinds == kind] - (not before)
        changes.append(Change(old.rest_places[letters], "before" if before else "after", _MARKS[kind - 1]))
    (differing,) = (old.rest != new.rest).nonzero()
    for code in set((codes := new.rest[differing]).tolist()):
        changes.append(Change(old.rest_places[differing[codes == code]], "instead", chr(code)))
    return changes


def _take_apart(text: str) -> _Taken:
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    kinds = _KINDS.take(codes, mode="clip")
    (marks,), (rest,) = (kinds != 0).nonzero(), (kinds == 0).nonzero()
    return _Taken(codes[rest], rest, (marks - np.arange(len(marks))) * (len(_MARKS) + 1) + kinds[marks], marks)


def _lacks(have: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    ordered = np.sort(np.concatenate([have, [-1]]))
    return ordered.take(ordered.searchsorted(wanted), mode="clip") != wanted
