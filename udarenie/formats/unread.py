"""Formats that are known and not read. Marked as plain text, they would be broken or come back unmarked."""

import re
from pathlib import PurePath
from typing import NamedTuple

from udarenie.errors import FormatError

_FORCE = "or give --format text to mark every Russian word in it"


class Unread(NamedTuple):
    name: str
    suffixes: str
    advice: str
    signature: bytes = b"(?!)"
    """How such a file begins."""


_UNREAD = [
    Unread("a PDF", ".pdf", "take its text out first, as pdftotext does", rb"%PDF-\d"),
    Unread("RTF", ".rtf", "save it as HTML or plain text", rb"\{\\rtf\d"),
    Unread("a word processor's file", ".doc .docx .odt .pages", "save it as HTML or plain text"),
    Unread("a spreadsheet", ".xls .xlsx .ods", "save it as CSV, and give --column"),
    Unread("a presentation", ".ppt .pptx .odp", "save its text as plain text"),
    Unread("a Kindle or DjVu book", ".mobi .azw .azw3 .djvu", "convert it to EPUB or FB2"),
    Unread("ASS subtitles", ".ass .ssa", f"convert them to SRT, {_FORCE}", rb"\[Script Info\]"),
    Unread("LaTeX", ".tex .latex .sty .bib", f"convert it to Markdown, {_FORCE}", rb"\\documentclass\b"),
    Unread("reStructuredText", ".rst", f"convert it to Markdown, {_FORCE}"),
    Unread(
        "JSON",
        ".json .json5 .ipynb",
        f"as JSON Lines it takes --format jsonl and --column; {_FORCE}, keys too",
        rb'(?:\[\s*)?\{\s*"[^"\n]*"\s*:',
    ),
    Unread("a file of settings or messages", ".yaml .yml .toml .ini .po", f"take its text out, {_FORCE}, keys too"),
    Unread("source code", ".py .js .ts .php .css .sql .sh .svg", f"take its text out, {_FORCE}, names too"),
]
_BY_SUFFIX = {suffix: unread for unread in _UNREAD for suffix in unread.suffixes.split()}


def refuse_by_name(name: str) -> None:
    if unread := _BY_SUFFIX.get(PurePath(name).suffix.lower()):
        raise _refusal(unread)


def refuse_by_start(data: bytes) -> None:
    start = data[:1000].removeprefix(b"\xef\xbb\xbf").lstrip()
    for unread in _UNREAD if start.startswith((b"%", b"{", b"[", b"\\")) else ():
        if re.match(unread.signature, start):
            raise _refusal(unread)


def _refusal(unread: Unread) -> FormatError:
    return FormatError.the_file(f"is {unread.name}, which is not read: {unread.advice}")
