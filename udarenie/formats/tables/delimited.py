"""CSV, with quotes and any usual separator, and TSV, in which a quote is just a character."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from udarenie.errors import FormatError
from udarenie.formats.tables.batches import MAX_ROW, Batch, Row, Table, batched, find_column, no_column, read_lines

SEPARATORS = ",;\t|"
TITLE_LINES = 20
_NO_SEPARATOR = "\ud800"
"""For a table of one column. No decoded text has it."""


class Header(NamedTuple):
    width: int
    line: int
    separator: str
    column: int


@contextmanager
def _batches(separators: str, quoted: bool, table: Table) -> Iterator[Iterator[Batch]]:
    csv.field_size_limit(MAX_ROW)
    lines = read_lines(table.source, table.encoding)
    top = list(islice(lines, TITLE_LINES))
    header = find_header(top, separators, table.column)
    rows = _rows(chain(top[header.line + 1 :], lines), header, quoted)
    yield batched(chain([Row("".join(top[: header.line + 1]))], rows), table.sink)


csv_batches = partial(_batches, SEPARATORS, True)
tsv_batches = partial(_batches, "\t", False)


def find_header(lines: list[str], separators: str, column: str) -> Header:
    """The first line that names the column, split into the most cells."""
    widest: list[str] = []
    for number, line in enumerate(lines):
        found = []
        for separator in separators:
            names = next(csv.reader([line.lstrip("\ufeff")], delimiter=separator, skipinitialspace=True), [])
            widest = names if len(names) > len(widest) else widest
            if (at := find_column(names, column)) is not None:
                found.append(Header(len(names), number, separator if len(names) > 1 else _NO_SEPARATOR, at))
        if found:
            return max(found)
    raise no_column(column, widest)


def _rows(lines: Iterator[str], header: Header, quoted: bool) -> Iterator[Row]:
    taken: list[str] = []

    def noting() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    quote = '"' if quoted else None
    reader = csv.reader(noting(), delimiter=header.separator, quotechar=quote, skipinitialspace=True, strict=True)
    advice = "if its quotes are just text, give --format tsv" if quoted else "if it quotes its cells, give --format csv"
    try:
        for cells in reader:
            if any(cells[header.width :]) or (not quoted and any(cells) and len(cells) < header.width):
                raise csv.Error(f"{len(cells)} cells, where the header has {header.width}")
            yield _row("".join(taken), cells, header.column, quoted)
            taken.clear()
    except csv.Error as error:
        line = header.line + 2 + reader.line_num - len(taken)
        raise FormatError(f"line {line}: {error}" + f"; {advice}" * (header.separator == "\t")) from None


def _row(record: str, cells: list[str], column: int, quoted: bool) -> Row:
    """The parser gives no places, but each cell's length as it was written follows from its text."""
    if column >= len(cells):
        return Row(record)
    start = end = -1
    for cell in cells[: column + 1]:
        start = end + 1
        while record.startswith(" ", start):
            start += 1
        in_quotes = quoted and record.startswith('"', start)
        end = start + len(cell) + (cell.count('"') + 2 if in_quotes else 0)
    if in_quotes:
        return Row(record[:start], cell, record[end:], _quote, record[start:end])
    start -= cell.startswith("+") and record[start - 1 : start] == " "
    return Row(record[:start], record[start:end], record[end:], _as_text, record[start:end])


def _quote(text: str, old: str) -> str:
    return '"' + _as_text(text, old[1:]).replace('"', '""') + '"'


def _as_text(text: str, old: str) -> str:
    """A spreadsheet takes +окна for a formula. A space before it is not spoken, and comes and goes with the mark."""
    had_plus, has_plus = (each.lstrip(" ").startswith("+") for each in (old, text))
    return text if had_plus == has_plus else f" {text}" if has_plus else text.removeprefix(" ")
