"""From lines to rows of cells, and from a cell to its forms."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.paper.dictionary.stress_signs import is_stressed, is_stressed_word, whole_number
from udarenie.text.letters import count_vowels

MAX_LINE = 100_000
MAX_COLUMNS = 1000
_MAX_LINES_IN_ROW = 100
_SEPARATORS = "\t;,| "
_QUOTED = re.compile(f'(?<![^{_SEPARATORS}])"[^"]*(?:"|$)|^[^"]*[^"{_SEPARATORS}]"(?=[{_SEPARATORS}]|$)')
"""A quoted cell, or the part of it that a line has: the start or the end."""
_DIGIT = re.compile("[0-9]")
_PHRASE = re.compile(r"[^\s,;|/] +[^\s,;|/]")
_BETWEEN_FORMS = re.compile(r'[\s,;|/"]+')


class Row(NamedTuple):
    line: int
    """The line that it begins on, from 1."""
    text: str
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Empty if the row has no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def find_separator(sample: list[str]) -> str:
    """The first sign that most lines with a stress or a number have outside quotes."""
    lines = [line for line in sample if _DIGIT.search(line) or is_stressed(line)] or sample
    unquoted = [rest for line in lines if (rest := _QUOTED.sub("", line).strip(" "))]
    return next((sign for sign in _SEPARATORS if sum(sign in line for line in unquoted) * 2 > len(unquoted)), "\t")


def read_rows(lines: list[str], separator: str, start: int = 0) -> Iterator[Row]:
    """The rows that are not empty, after the first `start` lines. A quoted cell may go on over several lines."""
    while start < len(lines):
        end = start + (_count_lines_of_row(lines, start, separator) if '"' in lines[start] else 1)
        text = "\n".join(lines[start:end])
        if any(cells := _cells(text, separator)):
            yield Row(start + 1, text, cells)
        start = end


def split_forms(cell: str) -> list[str]:
    """A cell may list several stressed forms. Any other text stays whole, so a title yields no words."""
    pieces = [piece for piece in _BETWEEN_FORMS.split(cell) if piece]
    if len(pieces) == 1:
        return pieces
    unsure = [piece for piece in pieces if not (is_stressed(piece) or "ё" in piece.lower())]
    is_list = len(unsure) < len(pieces) and not _PHRASE.search(cell)
    # Words such as дом and Омут may have no mark, but they are no forms in a phrase: «на дворе́».
    may_be_forms = is_list and all(count_vowels(piece.lower()) == 1 or piece.istitle() for piece in unsure)
    return pieces if pieces and (not unsure or may_be_forms) else [cell]


def _count_lines_of_row(lines: list[str], start: int, separator: str) -> int:
    """A stray quote takes no further lines: it is never closed as CSV requires, or it would swallow whole rows."""
    following = (lines[at] + "\n" for at in range(start, min(start + _MAX_LINES_IN_ROW, len(lines))))
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        separators = len(next(reader)) - 1
    except csv.Error:
        return 1
    first, *others = lines[start : start + reader.line_num]
    swallows_rows = first.count(separator) >= separators and any(
        line.count(separator) >= separators and _gives_stress(_cells(line, separator)) for line in others
    )
    return 1 if swallows_rows else reader.line_num


def _gives_stress(cells: list[str]) -> bool:
    """Whether a cell is a number or a stressed word, as in a row and unlike in the second line of a note."""
    return any(whole_number(cell) is not None or any(map(is_stressed_word, split_forms(cell))) for cell in cells)


def _cells(text: str, separator: str) -> list[str]:
    row = next(csv.reader([text[:MAX_LINE]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in row[:MAX_COLUMNS]]
