"""What the command does to each file. A file's format decides whether it is read as text, a document or a table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import BinaryIO

from udarenie.accentor import Accentor
from udarenie.errors import InputError, UdarenieError
from udarenie.files.inputs import is_live, open_input, read_chunks
from udarenie.files.json_lines import as_json_lines
from udarenie.files.table import BatchMarker, MarkedBatch, mark_table
from udarenie.formats.known import ARCHIVES, BINARY, MARKUP, TABLES, TEXT, format_of
from udarenie.formats.unread import refuse_by_name
from udarenie.marking.analysis import Analysis
from udarenie.marking.doubts import Doubts, count_doubts
from udarenie.marking.findings import Findings
from udarenie.marking.stripper import Stripper
from udarenie.text.pieces import cut


@dataclass(frozen=True)
class Job:
    """The options that hold for every file of a run. It is pickled, and sent to the workers."""

    tool: Accentor | Stripper
    """Puts marks on, or takes them off."""
    format: str | None = None
    """The format of every file. If it is None, each file's suffix says."""
    column: str | None = None
    """The column of a table that holds the text."""
    css: bool = False
    """Draw the marks of HTML and EPUB with CSS."""
    highlight: bool = False
    """Highlight the doubtful words of HTML and EPUB."""
    json: bool = False
    """Write a line of JSON for each word, in place of the marked file."""
    doubts: bool = False
    """Count the doubtful words."""
    encoding: str | None = None
    """The encoding of every file. If it is None, each file's is detected."""

    def format_of(self, name: str) -> str:
        return self.format or format_of(name) or TEXT

    def run(self, name: str, sink: BinaryIO, spread: BatchMarker | None = None, named: bool = False) -> Findings:
        """Read one file, and write its result to `sink`.

        Args:
            name: The file's name, or - for standard input.
            sink: Where the result goes.
            spread: Marks a table's batches of rows, if workers are to do that and not this process.
            named: Put the file's name into each line of JSON.
        """
        if not self.format:
            refuse_by_name(name)
        format = self.format_of(name)
        self._check_options(format)
        with open_input(name) as source:
            if self.json:
                for words in self._analyse(source, format):
                    _write_now(as_json_lines(words, file=name if named else None), sink)
                return Findings()
            if format == TEXT:
                return self._mark_text(source, sink)
            if format in TABLES:
                return mark_table(source, sink, format, str(self.column), self.encoding, spread or self.mark_batches)
            return self._mark_document(source, sink, format)

    def mark_batch(self, texts: list[str]) -> MarkedBatch:
        """Mark the texts of some rows of a table."""
        doubts = Doubts()
        if self.doubts and isinstance(self.tool, Accentor):
            doubts = count_doubts(self.tool.analyse("\n\n".join(texts), doubtful=True))
        return MarkedBatch(list(self.tool.mark_all(texts)), doubts)

    def mark_batches(self, batches: Iterable[list[str]]) -> Iterator[MarkedBatch]:
        return map(self.mark_batch, batches)

    def should_warn(self, findings: Findings) -> bool:
        """Whether a file's Russian words were to be marked, and none was."""
        return findings.nothing_marked and isinstance(self.tool, Accentor)

    def _check_options(self, format: str) -> None:
        if format in TABLES and not self.column:
            advice = "name its column of text with --column"
            if format not in BINARY:
                advice += ", or give --format text to mark every cell"
            raise InputError.the_file(f"is a table in {format.upper()}: {advice}")
        if self.column and format not in TABLES:
            raise UdarenieError(f"--column is for tables: give --format, one of {', '.join(TABLES)}")
        if self.json and format != TEXT and format not in MARKUP:
            raise UdarenieError("--json is not for archives or tables")
        if (self.css or self.highlight) and format not in MARKUP and format not in ARCHIVES:
            raise UdarenieError("CSS and highlights are only for HTML and EPUB")

    def _mark_text(self, source: BinaryIO, sink: BinaryIO) -> Findings:
        findings = Findings()
        for piece in cut(self._read_text(source), live=is_live(source)):
            marked = self.tool.mark_piece(piece)
            _write_now(marked, sink)
            findings.compare(piece.text, marked)
            if self.doubts and isinstance(self.tool, Accentor):
                findings.doubts.update(count_doubts(self.tool.analyse_piece(piece, doubtful=True)))
        return findings

    def _mark_document(self, source: BinaryIO, sink: BinaryIO, format: str) -> Findings:
        from udarenie.formats.documents.editor import Editor, read_whole

        editor = Editor(self.tool, self.css, self.highlight, count_doubts=self.doubts, encoding=self.encoding)
        sink.write(editor.edit(read_whole(source, format), format))
        return editor.findings

    def _analyse(self, source: BinaryIO, format: str) -> Iterator[list[Analysis]]:
        """The words of a text or a document, a few at a time."""
        assert isinstance(self.tool, Accentor)
        if format == TEXT:
            return self.tool.analyse_stream(self._read_text(source), live=is_live(source))
        from udarenie.formats.documents.editor import analyse_source, read_source, read_whole

        markup = read_source(read_whole(source, format), format, self.encoding)
        return analyse_source(self.tool, markup, format)

    def _read_text(self, source: BinaryIO) -> Iterator[str]:
        return read_chunks(source, self.encoding, refuse_other_formats=not self.format)


def _write_now(text: str, sink: BinaryIO) -> None:
    """Whoever wrote the input may be waiting for this answer."""
    sink.write(text.encode(errors="replace"))
    sink.flush()
