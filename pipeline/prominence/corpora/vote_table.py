"""A plain table with a row for each word: `sentence`, `word`, `votes`, and perhaps `readers`, `strength` and `pos`."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from pathlib import Path
from unicodedata import normalize

from pipeline.core.errors import PipelineError
from pipeline.core.files import write_text
from pipeline.core.text import decode
from pipeline.prominence.corpora.rows import Row
from udarenie.errors import FormatError
from udarenie.formats.tables.batches import find_column
from udarenie.formats.tables.delimited import SEPARATORS, TITLE_LINES, find_header

MAX_BYTES = 2**27
_MAX_READERS = 10_000
_NEEDED = ("sentence", "word", "votes")


def write_votes(path: Path, rows: Iterable[Row]) -> None:
    csv.writer(text := StringIO(), "excel-tab", lineterminator="\n").writerows([Row._fields, *rows])
    write_text(path, text.getvalue())


def read_votes(path: Path) -> Iterator[Row]:
    if path.stat().st_size > MAX_BYTES:
        raise PipelineError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MB")
    lines = normalize("NFC", decode(path.read_bytes(), str(path))).splitlines()
    try:
        header = max(find_header(lines[:TITLE_LINES], SEPARATORS, name) for name in _NEEDED)
        names = _cells(lines[header.line], header.separator)
        columns = {name: at for name in Row._fields if (at := find_column(names, name)) is not None}
    except (FormatError, csv.Error) as error:
        raise PipelineError(f"{path}: {error}") from None
    sentence = ""
    for number, line in enumerate(lines[header.line + 1 :], header.line + 2):
        try:
            if any(cells := _cells(line, header.separator)) and cells != names:
                if any(cells[len(names) :]):
                    raise ValueError(f"{len(cells)} cells, where the header has {len(names)}")
                row = _row({name: cells[at] for name, at in columns.items() if at < len(cells) and cells[at]})
                yield row._replace(sentence=(sentence := row.sentence or sentence))
        except (ValueError, csv.Error) as error:
            raise PipelineError(f"{path}, line {number}: {error}") from None


def _cells(line: str, separator: str) -> list[str]:
    """A quote that is not closed is part of a word, and must not swallow the cells after it."""
    cells = line.split(separator) if line.count('"') % 2 else next(csv.reader([line], delimiter=separator), [])
    return [cell.strip() for cell in cells]


def _row(cells: dict[str, str]) -> Row:
    if "word" not in cells:
        raise ValueError("it has no word")
    if "votes" not in cells and any(map(str.isalnum, cells["word"])):
        raise ValueError(f"{cells['word'][:40]!r} has no votes: write 0 for none")
    readers = _count(cells, "readers", 1, _MAX_READERS)
    votes = _count(cells, "votes", 0, readers or _MAX_READERS) or 0
    return Row(
        cells.get("sentence", ""), cells["word"], votes, readers, _number(cells, "strength", 0, 1), cells.get("pos")
    )


def _count(cells: dict[str, str], name: str, least: int, most: int) -> int | None:
    if (number := _number(cells, name, least, most)) is not None and not number.is_integer():
        raise ValueError(f"{name} is {cells[name]!r}, and not a whole number")
    return None if number is None else int(number)


def _number(cells: dict[str, str], name: str, least: int, most: int) -> float | None:
    if name not in cells:
        return None
    try:
        if least <= (number := float(cells[name].replace(",", "."))) <= most:
            return number
    except ValueError:
        pass
    raise ValueError(f"{name} is {cells[name][:40]!r}, and not a number from {least} to {most}")
