"""From a parser's events to a layout."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from udarenie.documents.dialects import Dialect
from udarenie.documents.layout import Layout
from udarenie.errors import FormatError

MAX_DEPTH = 1000
TOO_DEEP = f"it is nested more than {MAX_DEPTH:,} deep"

_MAY_BE_RUSSIAN = re.compile(r"\s*(ru|rus|russian|und|mul)?([-_].*)?\s*", re.IGNORECASE).fullmatch
_ENGLISH = re.compile(r"\s*eng?\b", re.IGNORECASE).match
_RUSSIAN_TAG = re.compile(r"""lang\s*=\s*["']?ru\b""").search
_ROOTS = {"html", "body", "speak", "ncx"}


class Element(NamedTuple):
    name: str
    hidden: bool
    kept: bool
    foreign: bool


class Walker:
    """`language` is what the whole book is said to be in."""

    def __init__(self, source: str, dialect: Dialect, language: str | None = None) -> None:
        self._source, self.dialect = source, dialect
        self._texts: list[str] = []
        self._runs: list[int] = []
        self._length = 0
        self._tagged = False
        self.counts = Counter[str]()
        self.stack = [Element("", False, False, bool(language and self._foreign_throughout(language)))]

    def open(self, name: str, language: str | None = None) -> None:
        if len(self.stack) > MAX_DEPTH:
            raise FormatError(TOO_DEEP)
        self.tag(name)
        _, hidden, kept, foreign = self.stack[-1]
        dialect = self.dialect
        if language is not None:
            foreign = self._foreign_throughout(language) if name in _ROOTS else not _MAY_BE_RUSSIAN(language)
        hidden = name in dialect.hidden or (hidden and name not in dialect.shown)
        self.stack.append(Element(name, hidden, kept or name in dialect.kept, foreign))
        self.counts[name] += 1

    def close(self, name: str) -> None:
        """Close the innermost element of this name, and any that were left open in it."""
        closed = None
        while self.counts[name] and closed != name:
            self.counts[closed := self.stack.pop().name] -= 1
            if closed != "br":
                self.tag(closed)
            if closed in self.dialect.lines:
                self.context("\n")

    def tag(self, name: str) -> None:
        self._tagged = True
        if gap := self.dialect.gaps.get(name):
            self.context(gap)

    def text(self, text: str, start: int, end: int) -> None:
        """Text that stands at these offsets in the source."""
        _, hidden, kept, foreign = self.stack[-1]
        if hidden or not text:
            return
        if self._tagged and self._texts and _parts_words(self._texts[-1][-1], text[0]):
            self.context(" ")
        self._tagged = False
        if not (kept or foreign):
            self._runs += (self._length, self._length + len(text), start, end)
        self._texts.append(text)
        self._length += len(text)

    def context(self, text: str) -> None:
        """Text that words are read beside, but that does not change."""
        if text and not self.stack[-1].hidden:
            self._texts.append(text)
            self._length += len(text)

    def layout(self) -> Layout:
        return Layout(self._source, "".join(self._texts), np.array(self._runs, np.intp).reshape(-1, 4))

    def _foreign_throughout(self, language: str) -> bool:
        """Templates and converters call everything English, so that is believed only if some part is called Russian."""
        return bool(_RUSSIAN_TAG(self._source) if _ENGLISH(language) else not _MAY_BE_RUSSIAN(language))


class Offsets:
    """Turns offsets in UTF-8 into offsets in the string, by counting from the last one."""

    def __init__(self, data: bytes, skipped: int = 0) -> None:
        self._data, self._bytes, self._characters = data, 0, skipped

    def __call__(self, at: int) -> int:
        if at > self._bytes:
            self._characters += len(self._data[self._bytes : at].decode())
        elif at < self._bytes:
            self._characters -= len(self._data[at : self._bytes].decode())
        self._bytes = at
        return self._characters


def _parts_words(last: str, first: str) -> bool:
    """A tag between a letter and a digit sets off a note's or a verse's number."""
    return (first.isdigit() and not last.isspace() and not last.isdigit()) or (last.isdigit() and first.isalpha())
