"""The formats that are read, and the module that reads each. A module is imported only when its format is met."""

from importlib import import_module
from pathlib import PurePath
from typing import Any, NamedTuple

from udarenie.errors import UdarenieError


class Format(NamedTuple):
    suffixes: str
    reader: str = ""

    def load(self) -> Any:
        module, _, name = self.reader.rpartition(".")
        return getattr(import_module(f"udarenie.formats.{module}"), name)


TEXT = "text"
MARKUP = {
    "html": Format(".html .htm", "documents.html.read"),
    "xhtml": Format(".xhtml", "documents.xml.read"),
    "fb2": Format(".fb2", "documents.xml.read"),
    "ssml": Format(".ssml", "documents.xml.read"),
    "xml": Format(".xml", "documents.xml.read"),
    "markdown": Format(".md .markdown", "documents.markdown.read"),
    "srt": Format(".srt", "documents.srt.read"),
    "vtt": Format(".vtt", "documents.vtt.read"),
}
"""Each reader takes the source and a language, and gives a `Layout`. The root element says which XML it is."""
ARCHIVES = {
    "epub": Format(".epub", "documents.books.epub_members"),
    "fb2.zip": Format(".zip .fbz", "documents.books.fb2_members"),
}
"""Each reader takes an `Archive`, and names the members that hold text."""
TABLES = {
    "csv": Format(".csv", "tables.delimited.csv_batches"),
    "tsv": Format(".tsv", "tables.delimited.tsv_batches"),
    "jsonl": Format(".jsonl .ndjson", "tables.jsonl.batches"),
    "parquet": Format(".parquet", "tables.parquet.batches"),
}
"""Each reader is a context manager that takes a `Table`, and gives `Batch`es."""
FORMATS = {TEXT: Format(".txt"), **MARKUP, **ARCHIVES, **TABLES}
BINARY = {*ARCHIVES, "parquet"}

_BY_SUFFIX = {suffix: name for name, form in FORMATS.items() for suffix in form.suffixes.split()}


def format_of(name: str) -> str | None:
    return _BY_SUFFIX.get(PurePath(name).suffix.lower())


def missing_extra(extra: str, purpose: str) -> UdarenieError:
    return UdarenieError(f"{purpose} needs the extra '{extra}': pip install 'udarenie[{extra}]'")
