"""CSV, TSV and plain lists of stressed words, with or without a header and a column of lemmas."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from pipeline.sources.entries import MAX_LETTERS, Dictionary, Entry, spread
from pipeline.sources.morphology import lemmatise
from udarenie.text.letters import WORD, drop_yo
from udarenie.text.notation import detect_notation, has_mark, normalise, strip_marks

_SEPARATORS = "\t;,| "
_LEMMA_NAMES = {"lemma", "lemmas", "headword", "лемма", "леммы", "начальная форма"}
_FORM_NAMES = {"word", "words", "form", "forms", "stressed", "accented", "слово", "слова", "форма", "словоформа"}
_BETWEEN_FORMS = re.compile(r"[\s,;|/]+")
_MAX_LINE = 100_000
_MAX_PREAMBLE = 100
_MAX_COLUMNS = 1000


class Layout(NamedTuple):
    separator: str
    start: int
    """The number of lines up to and including the header."""
    forms: list[int]
    lemma: int | None


def read_word_table(lines: list[str]) -> Dictionary:
    sample = spread(lines)
    layout = _find_layout(lines, sample)
    forms = (cell for line in sample for cell in _form_cells(_cells(line, layout.separator), layout))
    return Dictionary(_entries(lines, layout), len(lines), detect_notation("\n".join(forms)), False)


def _find_layout(lines: list[str], sample: list[str]) -> Layout:
    marked = [line.strip(" ") for line in sample if has_mark(line)] or sample
    separator = next((sign for sign in _SEPARATORS if sum(sign in line for line in marked) * 2 > len(marked)), "\t")
    start, header = _find_header(lines, separator)
    rows = [_cells(line, separator) for line in marked]
    forms = _find_form_columns(rows, header)
    named = [at for at, name in enumerate(header) if name in _LEMMA_NAMES]
    likely = (at for at in range(forms[0] + 2) if at not in forms and _holds_lemmas(rows, at, forms[0]))
    return Layout(separator, start, forms, named[0] if named else next(likely, None))


def _find_header(lines: list[str], separator: str) -> tuple[int, list[str]]:
    """The last line that names a known column, before any stressed word."""
    preamble = takewhile(lambda line: not has_mark(line), map(normalise, islice(lines, _MAX_PREAMBLE)))
    rows = enumerate((_cells(line, separator) for line in preamble), 1)
    headers = [(number, cells) for number, cells in rows if (_LEMMA_NAMES | _FORM_NAMES) & set(cells)]
    return headers[-1] if headers else (0, [])


def _find_form_columns(rows: list[list[str]], header: list[str]) -> list[int]:
    """Those with marks that the header calls forms, and any but the lemmas that are mostly stressed words."""
    stressed, filled = [0] * _MAX_COLUMNS, [0] * _MAX_COLUMNS
    for cells in rows:
        for at, cell in enumerate(cells):
            filled[at] += bool(cell)
            stressed[at] += has_mark(cell) and all(WORD.fullmatch(strip_marks(form)) for form in _forms(cell))
    names = dict(enumerate(header))
    forms = [
        at
        for at, count in enumerate(stressed)
        if count and (names.get(at) in _FORM_NAMES or (count * 2 > filled[at] and names.get(at) not in _LEMMA_NAMES))
    ]
    return forms or [stressed.index(max(stressed))]


def _holds_lemmas(rows: list[list[str]], at: int, form: int) -> bool:
    """Lemmas begin as their forms do, but are not just the same words without marks."""
    pairs = [[drop_yo(strip_marks(row[column])) for column in (at, form)] for row in rows if len(row) > max(at, form)]
    alike = sum(bool(WORD.fullmatch(lemma)) and lemma[0] == word[:1] for lemma, word in pairs)
    return alike > 0.8 * len(pairs) and sum(lemma != word for lemma, word in pairs) > 0.1 * len(pairs)


def _cells(line: str, separator: str) -> list[str]:
    """Each line is read on its own, so that a stray quote cannot swallow the lines after it."""
    row = next(csv.reader([line[:_MAX_LINE]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in row[:_MAX_COLUMNS]]


def _form_cells(cells: list[str], layout: Layout) -> list[str]:
    return [cells[at] for at in layout.forms if at < len(cells) and cells[at]]


def _forms(cell: str) -> list[str]:
    """A cell may list several stressed forms. Any other text stays whole, so a title yields no words."""
    pieces = [piece for piece in _BETWEEN_FORMS.split(cell) if piece]
    return pieces if pieces and all(has_mark(piece) or "ё" in piece for piece in pieces) else [cell]


def _entries(lines: list[str], layout: Layout) -> Iterator[Entry]:
    for number, line in enumerate(islice(lines, layout.start, None), layout.start + 1):
        cells = _cells(normalise(line), layout.separator)
        forms = [form for cell in _form_cells(cells, layout) for form in _forms(cell)]
        if len(line) > _MAX_LINE or len(cells) == _MAX_COLUMNS:
            yield Entry(number, "", [line], "the line is too long")
        elif forms and layout.lemma is not None and any(cells[layout.lemma : layout.lemma + 1]):
            yield Entry(number, cells[layout.lemma], forms)
        elif forms:
            yield from (Entry(number, lemmatise(strip_marks(form[:MAX_LETTERS])), [form]) for form in forms)
        elif any(cells):
            yield Entry(number, "", [line.strip()], "no word in the column of stressed words")
