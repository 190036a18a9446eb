"""A whole document in, and the same document out, with its text marked or stripped."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import AnyStr, BinaryIO

import numpy as np

from udarenie.accentor import Accentor
from udarenie.errors import FormatError, UdarenieError
from udarenie.formats.documents import drawing
from udarenie.formats.documents.changes import compare
from udarenie.formats.documents.encoding import declare_utf8, read_declared
from udarenie.formats.documents.layout import Layout
from udarenie.formats.known import ARCHIVES, MARKUP
from udarenie.marking.analysis import Analysis
from udarenie.marking.doubts import count_doubts
from udarenie.marking.findings import Findings
from udarenie.marking.stripper import Stripper
from udarenie.text.decoding import decode
from udarenie.text.tokens import NOTATIONS

MAX_MARKUP = 100 * 2**20
MAX_ARCHIVE = 2**30
_DECLARING = ("html", "xhtml", "fb2", "ssml", "xml")
_STYLED = ("html", "xhtml", "epub")


@dataclass
class Editor:
    tool: Accentor | Stripper
    css: bool = False
    highlight: bool = False
    count_doubts: bool = False
    encoding: str | None = None
    findings: Findings = field(default_factory=Findings)

    def edit(self, document: AnyStr, format: str) -> AnyStr:
        self._check(format)
        if isinstance(document, bytes):
            if format in ARCHIVES:
                return self._edit_archive(document, format)
            return self._edit(read_source(document, format, self.encoding), format).encode()
        if not isinstance(document, str) or format in ARCHIVES:
            raise TypeError(f"a document must be bytes, or a str if it is no archive, not {type(document).__name__}")
        check_size(len(document))
        return self._edit(document, format)

    def _edit_archive(self, data: bytes, format: str) -> bytes:
        from udarenie.formats.documents.archive import Archive

        archive, changed = Archive(data), {}
        for name, member in resolve_name(ARCHIVES[format].reader)(archive).items():
            try:
                check_size(archive.members[name].file_size)
                source = read_source(archive.read(name), member.format, self.encoding)
                changed[name] = self._edit(source, *member).encode()
            except UdarenieError as error:
                raise type(error)(f"{name}: {error}") from None
        return archive.rewrite(changed)

    def _check(self, format: str) -> None:
        if format not in MARKUP and format not in ARCHIVES:
            raise UdarenieError(f"the format is {format!r}, and not one of {', '.join([*MARKUP, *ARCHIVES])}")
        if (self.css or self.highlight) and format not in _STYLED:
            raise UdarenieError("CSS and highlights are only for HTML and EPUB")
        if self.css and self.tool.notation != "acute":
            raise UdarenieError("CSS draws only the acute notation")

    def _edit(self, source: str, format: str, language: str | None = None) -> str:
        if format in _DECLARING:
            source = declare_utf8(drawing.undraw(source))
        layout: Layout = resolve_name(MARKUP[format].reader)(source, language)
        layout = layout.for_tags() if self.css or self.highlight else layout
        changes = compare(layout.text, self.tool.mark(layout.text), NOTATIONS[self.tool.notation].before)
        words = self._doubts(layout)
        if (self.css or self.highlight) and layout.head_end is not None and len(layout.runs):
            drawn = drawing.draw(layout, changes, words if self.highlight else (), self.css)
            edited = layout.rewrite(drawn, drawing.STYLE if len(drawn[0].places) else "")
        else:
            edited = layout.rewrite(() if self.css else changes)
        self.findings.compare(source, edited)
        # A page of character references may be served in any encoding.
        return edited.encode("ascii", "xmlcharrefreplace").decode() if source.isascii() else edited

    def _doubts(self, layout: Layout) -> list[Analysis]:
        if not isinstance(self.tool, Accentor) or (not self.count_doubts and not self.highlight):
            return []
        words = self.tool.analyse(layout.text, doubtful=True)
        free = layout.locate(np.array([word.start for word in words], np.intp))[2]
        words = [word for word, own in zip(words, free.tolist(), strict=True) if own]
        if self.count_doubts:
            self.findings.doubts.update(count_doubts(words))
        return words


def analyse_source(accentor: Accentor, source: str, format: str) -> Iterator[list[Analysis]]:
    """The words that would be marked, with offsets into the source."""
    layout: Layout = resolve_name(MARKUP[format].reader)(source, None)
    for words in accentor.analyse_stream([layout.text], live=False):
        starts, _, free = layout.locate(np.array([word.start for word in words], np.intp))
        _, ends, whole = layout.locate(np.array([word.end - 1 for word in words], np.intp))
        places = zip(words, starts.tolist(), ends.tolist(), (free & whole).tolist(), strict=True)
        yield [word._replace(start=start, end=end) for word, start, end, own in places if own]


def read_whole(source: BinaryIO, format: str) -> bytes:
    limit, blocks = MAX_ARCHIVE if format in ARCHIVES else MAX_MARKUP, []
    check_size(os.fstat(source.fileno()).st_size, limit)
    size = 0
    while block := source.read(2**24):
        blocks.append(block)
        check_size(size := size + len(block), limit)
    return b"".join(blocks)


def read_source(data: bytes, format: str, encoding: str | None) -> str:
    check_size(len(data))
    if format in _DECLARING:
        return read_declared(data, encoding=encoding)
    return "".join(decode([data], encoding=encoding))


def check_size(size: int, limit: int = MAX_MARKUP) -> None:
    if size > limit:
        raise FormatError.the_file(f"is larger than {limit >> 20:,} MB")
