"""The plain text of a document, and the way back from it to the source."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, repeat

import numpy as np

from udarenie.formats.documents.changes import Change

_ORDER = {"after": 0, "before": 1, "instead": 2}


@dataclass
class Layout:
    source: str
    text: str
    """What a reader sees, with white space for the markup that parts words."""
    runs: np.ndarray
    """A row for each stretch that may change: its start and end in the text, and its start and end in the source.
    The two are alike, but for a character reference, which is a run of its own."""
    head_end: int | None = None
    """Where a style sheet can go, if the format takes one."""
    unparsed: list[int] = field(default_factory=list)
    """The source offsets of runs in CDATA, where a tag would be text."""
    escapes: dict[str, str] = field(default_factory=dict)
    """How to write a mark that would be taken for markup."""
    detours: dict[int, int] = field(default_factory=dict)
    """From a source offset where a plus or an apostrophe would break the markup, to the one where it goes."""

    def for_tags(self) -> "Layout":
        return replace(self, runs=self.runs[~np.isin(self.runs[:, 2], self.unparsed)]) if self.unparsed else self

    def run_of(self, places: np.ndarray) -> np.ndarray:
        """The last run that starts at or before each character; -1 if there is none."""
        return self._columns[0][:-1].searchsorted(places, "right") - 1

    def locate(self, places: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where characters of the text start and end in the source, and whether they may change."""
        run = self.run_of(places)
        first, last, start, end = (column[run] for column in self._columns)
        starts = start + (places - first)
        return starts, np.where(places + 1 == last, end, starts + 1), places < last

    def rewrite(self, changes: Iterable[Change], style: str = "") -> str:
        """The source, with the changes that fall in runs. Those on one side of one character keep their order."""
        texts = [style] if style else []
        starts, ends = ([np.full(len(texts), self.head_end or 0)] for _ in range(2))
        for places, side, text in sorted(changes, key=lambda change: _ORDER[change.side]):
            start, end, free = self.locate(places)
            starts.append((end if side == "after" else start)[free])
            ends.append((start if side == "before" else end)[free])
            if self.detours and text in ("+", "'", "`"):
                starts[-1] = ends[-1] = np.array([self._detour(at) for at in starts[-1].tolist()], np.intp)
            if isinstance(text, str):
                texts += repeat(self.escapes.get(text, text), len(starts[-1]))
            else:
                texts += np.array(text, object)[free].tolist()
        return _splice(self.source, np.concatenate(starts), np.concatenate(ends), texts) if texts else self.source

    def _detour(self, at: int) -> int:
        while at in self.detours:
            at = self.detours[at]
        return at

    @cached_property
    def _columns(self) -> np.ndarray:
        """An empty run comes last, for -1 to find."""
        return np.concatenate([self.runs, np.zeros((1, 4), np.intp)]).T.copy()


def _splice(source: str, starts: np.ndarray, ends: np.ndarray, texts: list[str]) -> str:
    order = starts.argsort(kind="stable")
    parts = [""] * (2 * len(texts) + 1)
    stretches = zip(chain([0], ends[order].tolist()), chain(starts[order].tolist(), [len(source)]), strict=True)
    parts[::2] = [source[start:end] for start, end in stretches]
    parts[1::2] = map(texts.__getitem__, order.tolist())
    return "".join(parts)
