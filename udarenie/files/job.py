"""What is done to one file, whatever its format."""

import json
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from udarenie.accentor import Accentor
from udarenie.errors import EncodingError, UdarenieError
from udarenie.formats.known import ARCHIVES, BINARY, MARKUP, TABLES, TEXT, format_of
from udarenie.formats.unread import refuse_by_name, refuse_by_start
from udarenie.marking import doubts
from udarenie.marking.analysis import Analysis
from udarenie.marking.findings import NOTHING_MARKED, Findings
from udarenie.marking.stripper import Stripper
from udarenie.text.decoding import decode
from udarenie.text.pieces import SIZE, Piece, cut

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
    encoding: str | None = None

    def format_of(self, name: str) -> str:
        return self.format or format_of(name) or TEXT

    def run(self, name: str, sink: BinaryIO, spread: Spread | None = None, named: bool = False) -> Findings:
        """`named` puts the file's name into each line of JSON."""
        if not self.format:
            refuse_by_name(name)
        self._check(form := self.format_of(name))
        with Path(name).open("rb", 0) if name != STANDARD else open(0, "rb", 0, closefd=False) as source:
            if self.json:
                origin = {"file": name} if named else {}
                _write(("".join(_line(word, origin) for word in words) for words in self._words(source, form)), sink)
                return Findings()
            if form in TABLES:
                return self._table(source, sink, form, spread or (lambda batches: map(self.texts, batches)))
            return self._text(source, sink) if form == TEXT else self._document(source, sink, form)

    def texts(self, texts: list[str]) -> Marked:
        counted = self.doubts and isinstance(self.tool, Accentor) and self.tool.analyse("\n\n".join(texts), True)
        return list(self.tool.mark_all(texts)), doubts.count(counted or ())

    def _check(self, form: str) -> None:
        if form in TABLES and not self.column:
            force = "" if form in BINARY else ", or give --format text to mark every cell"
            raise UdarenieError(f"it is a table in {form.upper()}: name its column of text with --column{force}")
        if self.column and form not in TABLES:
            raise UdarenieError(f"--column is for tables: give --format, one of {', '.join(TABLES)}")
        if self.json and form != TEXT and form not in MARKUP:
            raise UdarenieError("--json is not for archives or tables")
        if (self.css or self.highlight) and form not in MARKUP and form not in ARCHIVES:
            raise UdarenieError("CSS and highlights are only for HTML and EPUB")

    def _text(self, source: BinaryIO, sink: BinaryIO) -> Findings:
        findings = Findings()
        for piece in self._pieces(source):
            _write([marked := self.tool.mark_piece(piece)], sink)
            findings.compare(piece.text, marked)
            if self.doubts and isinstance(self.tool, Accentor):
                findings.doubts.update(doubts.count(self.tool.analyse_piece(piece, doubtful=True)))
        return findings

    def _document(self, source: BinaryIO, sink: BinaryIO, form: str) -> Findings:
        from udarenie.formats.documents.editor import Editor, read_whole

        editor = Editor(self.tool, self.css, self.highlight, self.doubts, self.encoding)
        sink.write(editor.edit(read_whole(source, form), form))
        return editor.findings

    def _table(self, source: BinaryIO, sink: BinaryIO, form: str, spread: Spread) -> Findings:
        from udarenie.formats.tables.batches import Batch, Table

        findings, waiting = Findings(), deque[Batch]()
        with TABLES[form].load()(Table(source, sink, str(self.column), self.encoding)) as batches:

            def texts() -> Iterator[list[str]]:
                for batch in batches:
                    waiting.append(batch)
                    yield batch.texts

            for marked, counted in spread(texts()):
                (batch := waiting.popleft()).write(marked)
                findings.doubts.update(counted)
                if not findings.has_marks:
                    findings.compare("\n".join(batch.texts), "\n".join(marked))
        return findings

    def _words(self, source: BinaryIO, form: str) -> Iterator[list[Analysis]]:
        assert isinstance(self.tool, Accentor)
        if form == TEXT:
            return self.tool.analyse_stream(self._chunks(source), live=not source.seekable())
        from udarenie.formats.documents.editor import analyse_source, read_source, read_whole

        return analyse_source(self.tool, read_source(read_whole(source, form), form, self.encoding), form)

    def _pieces(self, source: BinaryIO) -> Iterator[Piece]:
        return cut(self._chunks(source), live=not source.seekable())

    def _chunks(self, source: BinaryIO) -> Iterator[str]:
        """Whatever has arrived: a line from a person, and a batch from a fast pipe."""
        blocks = iter(lambda: source.read(2 * SIZE), b"")
        first = next(blocks, b"")
        if not self.format:
            refuse_by_start(first)
        return decode(chain([first], blocks), "it", self.encoding)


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
    message = f"{shown}{str(error)[2:]}" if str(error).startswith("it ") else f"{shown}: {error}"
    return f"{message}; mend it, or name its encoding with --encoding" if isinstance(error, EncodingError) else message


def remark(job: Job, name: str, findings: Findings) -> str | None:
    """A warning about a file that was done."""
    if findings.nothing_marked and isinstance(job.tool, Accentor):
        return f"udarenie: {'standard input' if name == STANDARD else name} {NOTHING_MARKED}"
    return None
