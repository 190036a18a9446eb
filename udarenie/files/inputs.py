"""Opening a file or standard input, and reading plain text from it as it arrives."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from udarenie.formats.unread import refuse_by_start
from udarenie.text.decoding import decode
from udarenie.text.pieces import SIZE

STANDARD = "-"
"""In place of a file's name, standard input or output."""

_BLOCK = 2 * SIZE
"""The bytes of one piece of Russian text in UTF-8."""


def open_input(name: str) -> BinaryIO:
    """It has no buffer, so a read gives whatever has arrived: a line from a person, or a block from a fast pipe."""
    if name == STANDARD:
        return open(0, "rb", buffering=0, closefd=False)
    return Path(name).open("rb", buffering=0)


def size_of(path: Path) -> int:
    """In bytes. 0 for a pipe or a missing file."""
    return path.stat().st_size if path.is_file() else 0


def is_live(source: BinaryIO) -> bool:
    """Whether its writer may be waiting for the answer to each line, as at a terminal or behind a pipe."""
    return not source.seekable()


def read_chunks(source: BinaryIO, encoding: str | None, refuse_other_formats: bool) -> Iterator[str]:
    """The text, as it arrives. It may be refused if its first bytes are those of a format such as PDF or RTF."""
    blocks = iter(lambda: source.read(_BLOCK), b"")
    first = next(blocks, b"")
    if refuse_other_formats:
        refuse_by_start(first)
    return decode(chain([first], blocks), encoding=encoding)
