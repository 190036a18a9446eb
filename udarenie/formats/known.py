"""The formats that are read, and the module that reads each. A module is imported only when its format is met."""

from pathlib import PurePath
from typing import NamedTuple

from udarenie.errors import UdarenieError


class Format(NamedTuple):
    suffixes: str
    reader: str = ""
    """The function that reads it, for `pkgutil.resolve_name`."""


TEXT = "text"
MARKUP = {
    "html": Format(".html .htm", "udarenie.formats.documents.html:read"),
    "xhtml": Format(".xhtml", "udarenie.formats.documents.xml:read"),
    "fb2": Format(".fb2", "udarenie.formats.documents.xml:read"),
    "ssml": Format(".ssml", "udarenie.formats.documents.xml:read"),
    "xml": Format(".xml", "udarenie.formats.documents.xml:read"),
    "markdown": Format(".md .markdown", "udarenie.formats.documents.markdown:read"),
    "srt": Format(".srt", "udarenie.formats.documents.srt:read"),
    "vtt": Format(".vtt", "udarenie.formats.documents.vtt:read"),
}
"""Each reader takes the source and a language, and gives a `Layout`. The root element says which XML it is."""
ARCHIVES = {
    "epub": Format(".epub", "udarenie.formats.documents.books:epub_members"),
    "fb2.zip": Format(".zip .fbz", "udarenie.formats.documents.books:fb2_members"),
}
"""Each reader takes an `Archive`, and names the members that hold text."""
TABLES = {
    "csv": Format(".csv", "udarenie.formats.tables.delimited:csv_batches"),
    "tsv": Format(".tsv", "udarenie.formats.tables.delimited:tsv_batches"),
    "jsonl": Format(".jsonl .ndjson", "udarenie.formats.tables.jsonl:batches"),
    "parquet": Format(".parquet", "udarenie.formats.tables.parquet:batches"),
}
"""Each reader is a context manager that takes a `Table`, and gives `Batch`es."""
FORMATS = {TEXT: Format(".txt"), **MARKUP, **ARCHIVES, **TABLES}
BINARY = {*ARCHIVES, "parquet"}

_BY_SUFFIX = {suffix: name for name, form in FORMATS.items() for suffix in form.suffixes.split()}


def format_of(name: str) -> str | None:
    return _BY_SUFFIX.get(PurePath(name).suffix.lower())


def missing_extra(extra: str, purpose: str) -> UdarenieError:
    return UdarenieError(f"{purpose} needs the extra '{extra}': pip install 'udarenie[{extra}]'")
