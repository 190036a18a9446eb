"""From a parser's events to a layout."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from udarenie.errors import FormatError
from udarenie.formats.documents.dialects import Dialect
from udarenie.formats.documents.language import Language, language_of, runs_to_mark
from udarenie.formats.documents.layout import Layout
from udarenie.text.tokens import WORD_BREAKS

MAX_DEPTH = 1000
TOO_DEEP = f"is nested more than {MAX_DEPTH:,} deep"

_ROOTS = {"html", "body", "speak", "ncx"}


class Element(NamedTuple):
    name: str
    hidden: bool
    kept: bool
    language: Language


class Walker:
    """`language` is what the whole book is said to be in."""

    def __init__(self, source: str, dialect: Dialect, language: str | None = None) -> None:
        self._source, self.dialect = source, dialect
        self._texts: list[str] = []
        self._runs: list[int] = []
        self._run_languages: list[Language] = []
        self._length = 0
        self._tagged = False
        self.counts = Counter[str]()
        self.stack = [Element("", False, False, language_of(language or "", whole=True))]

    def open(self, name: str, language: str | None = None, kept: bool = False) -> None:
        if len(self.stack) > MAX_DEPTH:
            raise FormatError.the_file(TOO_DEEP)
        self.tag(name)
        _, hidden, kept_above, spoken = self.stack[-1]
        dialect = self.dialect
        if language is not None:
            spoken = language_of(language, whole=name in _ROOTS)
        hidden = name in dialect.hidden or (hidden and name not in dialect.shown)
        self.stack.append(Element(name, hidden, kept or kept_above or name in dialect.kept, spoken))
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
        _, hidden, kept, language = self.stack[-1]
        if hidden or not text:
            return
        if self._tagged and self._texts and _parts_words(self._texts[-1][-1], text[0]):
            self.context(" ")
        self._tagged = False
        if not kept and language != "foreign":
            self._runs += (self._length, self._length + len(text), start, end)
            self._run_languages.append(language)
        self._texts.append(text)
        self._length += len(text)

    def context(self, text: str) -> None:
        """Text that words are read beside, but that does not change."""
        if text and not self.stack[-1].hidden:
            self._texts.append(text)
            self._length += len(text)

    def wrap(self) -> None:
        """A line's end in a paragraph is a space, unless it may part a word: моло-⏎дой."""
        self.context("\n" if self._texts and self._texts[-1].endswith(WORD_BREAKS) else " ")

    def set_language(self, tag: str) -> None:
        """Say what the whole document is in, from here on."""
        self.stack[:] = [each._replace(language=language_of(tag, whole=True)) for each in self.stack]

    def layout(self) -> Layout:
        text, runs = "".join(self._texts), np.array(self._runs, np.intp).reshape(-1, 4)
        return Layout(self._source, text, runs_to_mark(text, runs, self._run_languages))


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
