"""Finding the header of a user's table of words, and reading the rows under it."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pipeline.core.errors import PipelineError

_ENGLISH_WORD_NAMES = {"word", "words", "form", "forms", "wordform", "word form", "token"}
_SLOVENE_WORD_NAMES = {"beseda", "besede", "oblika", "oblike", "besedna oblika", "pojavnica"}
"""These are also words that a user may want accented."""
_WORD_NAMES = _ENGLISH_WORD_NAMES | _SLOVENE_WORD_NAMES
_TAG_NAMES = {"tag", "tags", "msd", "features", "oznaka", "oznake", "oznaka msd", "oblikoskladenjska oznaka"}
_SEPARATORS = "\t;,| "
_MOST_LINES = 10
"""How many lines that are not empty are searched for the header."""
_LONGEST_HEADER = 1000
_FILLED = re.compile(r"\w").search
_HAS_A_TAG = re.compile(r"\w/[A-Z]|\t[A-Z][a-z-]{4}|[A-Z];[A-Z]").search


class Header(NamedTuple):
    line: int
    """Counted from 1."""
    separator: str
    width: int
    word_column: int
    tag_column: int | None

    def rows(self, lines: list[str]) -> Iterator[tuple[str, str]]:
        """The word and the tag of each row below. `lines` are those of the whole input."""
        below = (f"{line.rstrip()}\n" for line in lines[self.line :])
        reader = csv.reader(below, delimiter=self.separator, skipinitialspace=True, strict=True)
        try:
            for row in reader:
                cells = self._fitted([" ".join(cell.split()) for cell in row])
                yield cells[self.word_column], "" if self.tag_column is None else cells[self.tag_column]
        except csv.Error as error:
            raise PipelineError(f"line {self.line + reader.line_num} is not a row of the table: {error}") from None

    def _fitted(self, cells: list[str]) -> list[str]:
        """As many cells as the header has. Between semicolons, an unquoted N;GEN;SG is put together again."""
        while len(cells) > self.width and not cells[-1]:
            cells.pop()
        surplus = len(cells) - self.width
        if surplus <= 0:
            return cells + [""] * -surplus
        if self.separator != ";" or self.tag_column is None:
            raise csv.Error(f"it has {len(cells)} cells, and the header has {self.width}")
        start, end = self.tag_column, self.tag_column + surplus + 1
        return [*cells[:start], ";".join(cells[start:end]), *cells[end:]]


class Finding(NamedTuple):
    header: Header | None = None
    note: str = ""
    """What the user is told: which lines are skipped, or that what may be a header is not."""


def find_header(lines: list[str], is_promised: bool = False) -> Finding:
    """A header is an early line that names a column of words, with at most a title above it.

    `beseda` with no column of tags beside it may be the first word of a list, so it is a header only if one
    `is_promised`. So is the first line, if none has a known name.
    """
    filled = list(islice((number for number, line in enumerate(lines, 1) if _FILLED(line)), _MOST_LINES + 1))
    for number in filled[:_MOST_LINES]:
        if not (header := _named_header(lines[number - 1], number)):
            continue
        if is_promised:
            return _skipping(header, lines)
        is_below_title = _is_title(lines[: number - 1], header)
        if header.tag_column is None and (number == filled[-1] or not is_below_title):
            continue  # It is only a word, alone or in a list.
        if is_below_title and not _may_be_words(header, lines):
            return _skipping(header, lines)
        return Finding(note=f"{_quoted(header, lines)}, is read as words: if it is a header, give --header")
    if is_promised and filled:
        line = lines[filled[0] - 1][:_LONGEST_HEADER]
        separator = next((each for each in _SEPARATORS.strip(" ") if each in line), "\t")
        names = _names(line, separator)
        return _skipping(Header(filled[0], separator, len(names), 0, 1 if len(names) > 1 else None), lines)
    return Finding()


def _named_header(line: str, number: int) -> Header | None:
    for separator in _SEPARATORS if len(line) <= _LONGEST_HEADER else "":
        names = _names(line, separator)
        word_column = next((at for at, name in enumerate(names) if name in _WORD_NAMES), None)
        tag_column = next((at for at, name in enumerate(names) if name in _TAG_NAMES), None)
        is_a_sentence = separator == " " and (len(names) != 2 or tag_column is None)
        if word_column is not None and not is_a_sentence:
            return Header(number, separator, len(names), word_column, tag_column)
    return None


def _cells(line: str, separator: str) -> list[str]:
    """Without the empty ones at the end, which a spreadsheet adds."""
    cells = [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _names(line: str, separator: str) -> list[str]:
    return [cell.lower().replace("_", " ").strip("#: ") for cell in _cells(line, separator)]


def _is_title(above: list[str], header: Header) -> bool:
    """Rows with tags are no title. Nor are single words straight above a single name: that is a list of words."""
    if any(map(_HAS_A_TAG, above)):
        return False
    is_set_apart = not above or not _FILLED(above[-1])
    return header.width > 1 or is_set_apart or all(len(line.split()) != 1 for line in above)


def _may_be_words(header: Header, lines: list[str]) -> bool:
    """Whether the header's name is Slovene, and no tags stand beside it, as in `beseda, oznaka` over `miza, stol`."""
    if _names(lines[header.line - 1], header.separator)[header.word_column] in _ENGLISH_WORD_NAMES:
        return False
    if header.tag_column is None:
        return True
    rows = (_cells(line[:_LONGEST_HEADER], header.separator) for line in lines[header.line :][:_MOST_LINES])
    tags = [row[header.tag_column] for row in rows if len(row) > header.tag_column]
    return all(tag.isalpha() and tag.islower() for tag in tags) if tags else header.separator in ", "


def _skipping(header: Header, lines: list[str]) -> Finding:
    title = " with the title above it" if any(map(_FILLED, lines[: header.line - 1])) else ""
    return Finding(header, f"{_quoted(header, lines)}, is skipped as a header{title}: --no-header reads every line")


def _quoted(header: Header, lines: list[str]) -> str:
    return f"line {header.line}, {lines[header.line - 1].strip()[:70]!r}"
