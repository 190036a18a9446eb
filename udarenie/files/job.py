"""What is done to one file, whatever its format."""

import json
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import tee
from pathlib import Path
from typing import BinaryIO

from udarenie import doubts
from udarenie.accentor import Accentor
from udarenie.analysis import Analysis
from udarenie.errors import UdarenieError
from udarenie.formats import ARCHIVES, MARKUP, TABLES, TEXT, format_of
from udarenie.stripper import Stripper
from udarenie.text.decoding import decode
from udarenie.text.pieces import SIZE

STANDARD = "-"
_to_json = json.JSONEncoder(ensure_ascii=False).encode

Doubts = Counter[doubts.Doubt]
Marked = tuple[list[str], Doubts]
Spread = Callable[[Iterable[list[str]]], Iterable[Marked]]
"""Runs `Job.texts` on each batch, perhaps elsewhere, and keeps their order."""


@dataclass(frozen=True)
class Job:
    tool: Accentor | Stripper
    format: str | None = None
    column: str | None = None
    css: bool = False
    highlight: bool = False
    json: bool = False
    doubts: bool = False

    def format_of(self, name: str) -> str:
        """A table of text with no column to mark is plain text."""
        found = self.format or format_of(name) or TEXT
        return TEXT if not self.format and not self.column and found in ("csv", "tsv", "jsonl") else found

    def run(self, name: str, sink: BinaryIO, spread: Spread | None = None, named: bool = False) -> Doubts:
        """`named` puts the file's name into each line of JSON."""
        self._check(form := self.format_of(name))
        with Path(name).open("rb", 0) if name != STANDARD else open(0, "rb", 0, closefd=False) as source:
            if self.json:
                origin = {"file": name} if named else {}
                _write(("".join(_line(word, origin) for word in words) for words in self._words(source, form)), sink)
                return Doubts()
            if form in TABLES:
                return self._table(source, sink, form, spread or (lambda batches: map(self.texts, batches)))
            return self._text(source, sink) if form == TEXT else self._document(source, sink, form)

    def texts(self, texts: list[str]) -> Marked:
        counted = self.doubts and isinstance(self.tool, Accentor) and self.tool.analyse("\n\n".join(texts), True)
        return list(self.tool.mark_all(texts)), doubts.count(counted or ())

    def _check(self, form: str) -> None:
        if form in TABLES and not self.column:
            raise UdarenieError("it is a table: name its column of text with --column")
        if self.column and form not in TABLES:
            raise UdarenieError(f"--column is for tables: give --format, one of {', '.join(TABLES)}")
        if self.json and form != TEXT and form not in MARKUP:
            raise UdarenieError("--json is not for archives or tables")
        if (self.css or self.highlight) and form not in MARKUP and form not in ARCHIVES:
            raise UdarenieError("CSS and highlights are only for HTML and EPUB")

    def _text(self, source: BinaryIO, sink: BinaryIO) -> Doubts:
        found, chunks = Doubts(), _chunks(source)
        if self.doubts and isinstance(self.tool, Accentor):
            chunks, again = tee(chunks)
            for text, words in zip(self.tool.mark_stream(chunks), self.tool.analyse_stream(again, True), strict=True):
                _write([text], sink)
                found.update(doubts.count(words))
        else:
            _write(self.tool.mark_stream(chunks), sink)
        return found

    def _document(self, source: BinaryIO, sink: BinaryIO, form: str) -> Doubts:
        from udarenie.documents.editor import Editor, read_whole

        editor = Editor(self.tool, self.css, self.highlight, Doubts() if self.doubts else None)
        sink.write(editor.edit(read_whole(source, form), form))
        return editor.doubtful or Doubts()

    def _table(self, source: BinaryIO, sink: BinaryIO, form: str, spread: Spread) -> Doubts:
        found, writers = Doubts(), deque[Callable[[list[str]], object]]()
        with TABLES[form].load()(source, sink, self.column) as batches:

            def texts() -> Iterator[list[str]]:
                for batch in batches:
                    writers.append(batch.write)
                    yield batch.texts

            for marked, counted in spread(texts()):
                writers.popleft()(marked)
                found.update(counted)
        return found

    def _words(self, source: BinaryIO, form: str) -> Iterator[list[Analysis]]:
        assert isinstance(self.tool, Accentor)
        if form == TEXT:
            return self.tool.analyse_stream(_chunks(source))
        from udarenie.documents.editor import analyse_source, read_source, read_whole

        return analyse_source(self.tool, read_source(read_whole(source, form), form), form)


def _chunks(source: BinaryIO) -> Iterator[str]:
    """Whatever has arrived: a line from a person, and a batch from a fast pipe."""
    return decode(iter(lambda: source.read(2 * SIZE), b""), "it")


def _write(texts: Iterable[str], sink: BinaryIO) -> None:
    for text in texts:
        sink.write(text.encode(errors="replace"))
        sink.flush()


def _line(word: Analysis, origin: dict[str, str]) -> str:
    return _to_json({**origin, **word._asdict(), "readings": [reading._asdict() for reading in word.readings]}) + "\n"


def explain(name: str, error: UdarenieError | OSError) -> str:
    """Readers call their file "it"."""
    shown = "standard input" if name == STANDARD else name
    if isinstance(error, OSError):
        return f"{error.filename or 'cannot write'}: {error.strerror}"
    return f"{shown}{str(error)[2:]}" if str(error).startswith("it ") else f"{shown}: {error}"
