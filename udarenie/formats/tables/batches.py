"""What every table's reader gives: a few rows' texts, and a way to write those rows with other texts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from io import StringIO
from typing import BinaryIO, NamedTuple

from udarenie.errors import FormatError
from udarenie.text.decoding import decode

BATCH = 2**19
"""Characters of whole rows, so that wide rows with short texts take no more memory."""
MAX_ROW = 2**26


class Table(NamedTuple):
    """Where a table is read from and written to, and which column holds its text."""

    source: BinaryIO
    sink: BinaryIO
    column: str
    encoding: str | None = None


class Batch(NamedTuple):
    texts: list[str]
    write: Callable[[Sequence[str]], object]


class Row(NamedTuple):
    """A row of a text format, cut around its cell so that the rest is written back as it was."""

    before: str
    text: str = ""
    after: str = ""
    spell: Callable[[str, str], str] = lambda text, _: text
    """From a new text, and the cell as it was written, to the new cell."""
    cell: str = ""


def batched(rows: Iterable[Row], sink: BinaryIO) -> Iterator[Batch]:
    held, size = [], 0
    for row in rows:
        held.append(row)
        size += len(row.before) + len(row.text) + len(row.after) + 20
        if size > BATCH:
            yield _batch(held, sink)
            held, size = [], 0
    yield _batch(held, sink)


def _batch(rows: list[Row], sink: BinaryIO) -> Batch:
    def write(texts: Sequence[str]) -> None:
        lines = (
            f"{before}{cell if new == text else spell(new, cell)}{after}"
            for (before, text, after, spell, cell), new in zip(rows, texts, strict=True)
        )
        sink.write("".join(lines).encode(errors="backslashreplace"))  # Only JSON can hold half a surrogate pair.

    return Batch([row.text for row in rows], write)


def read_lines(source: BinaryIO, encoding: str | None) -> Iterator[str]:
    """Lines with their own ends. Scraped texts have stray control characters, and a binary file has no header."""
    held: list[str] = []
    size = 0
    for chunk in decode(iter(lambda: source.read(BATCH), b""), encoding=encoding, controls=True):
        held.append(chunk)
        if (size := size + len(chunk)) > MAX_ROW + 2 * BATCH:
            raise FormatError.the_file(f"has a line of more than {MAX_ROW:,} characters")
        if "\n" in chunk or "\r" in chunk:
            *lines, last = StringIO("".join(held), newline="")
            yield from lines
            held, size = [last], len(last)
    yield from StringIO("".join(held), newline="")


def find_column(names: Sequence[str], column: str) -> int | None:
    """Letter case and spaces matter only if they tell two columns apart."""
    for same in (str, lambda name: name.strip().casefold()):
        if len(found := [at for at, name in enumerate(names) if same(name) == same(column)]) > 1:
            raise FormatError.the_file(f"has {len(found)} columns named {column!r}")
        if found:
            return found[0]
    return None


def no_column(column: str, names: Iterable[str]) -> FormatError:
    listed = ", ".join(map(repr, names))[:300] or "none"
    return FormatError.the_file(f"has no column {column!r}; its columns are: {listed}")
