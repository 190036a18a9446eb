"""From the lines of a table or a list to a dictionary's entries."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pipeline.paper.dictionary.capitals import capitals_normaliser, uses_capitals
from pipeline.paper.dictionary.stress_signs import whole_number
from pipeline.paper.dictionary.table.header import Header, Role, find_header
from pipeline.paper.dictionary.table.layout import Layout
from pipeline.paper.dictionary.table.numbered_columns import named_number_columns, numbered_layout, refuse_rival_numbers
from pipeline.paper.dictionary.table.rows import MAX_COLUMNS, MAX_LINE, Row, find_separator, read_rows, split_forms
from pipeline.paper.dictionary.table.stressed_columns import find_stressed_columns, stressed_layout
from pipeline.sources.entries import MAX_LETTERS, Dictionary, Entry, Normaliser, sample_step, spread
from pipeline.sources.morphology import lemmatise
from udarenie.text.letters import WORD, count_vowels
from udarenie.text.notation import Notation, NotationError, Reading, detect_notation, normalise, strip_marks, write_word


def read_word_table(lines: list[str]) -> Dictionary:
    separator = find_separator(spread(lines))
    header = find_header(read_rows(lines, separator))
    sample = list(islice(read_rows(lines, separator, header.line), 0, None, sample_step(lines)))
    layout = _find_layout(sample, header)
    cells = [row.cell(column) for row in sample for column in layout.forms]
    has_capitals = layout.main is None and uses_capitals([cell for cell in cells if cell])
    normaliser = capitals_normaliser(cells) if has_capitals else normalise
    notation = detect_notation(normaliser("\n".join(cells))) if layout.main is None else Notation(marks_secondary=True)
    width = max((len(row.cells) for row in sample), default=0)
    reader = _RowReader(layout, normaliser, width, lists_lemmas=layout.lemma in header.columns(Role.LEMMAS))
    entries = (entry for row in read_rows(lines, separator, header.line) for entry in reader.read(row))
    return Dictionary(entries, len(lines), notation, marks_monosyllables=False, remarks=layout.describe(header))


def _find_layout(rows: list[Row], header: Header) -> Layout:
    """What the header names comes before what the content suggests, and stressed words before numbers.

    Numbers for both stresses come first of all, since the marked words beside them may show only the main one.
    """
    stressed = find_stressed_columns(rows)
    named = header.columns(Role.FORM, Role.WORD, Role.STRESS)
    numbers_both = named_number_columns(rows, header) and header.columns(Role.SECONDARY)
    if set(stressed) & set(named) and not numbers_both:
        return stressed_layout(rows, header, stressed)
    if (not stressed or named_number_columns(rows, header)) and (layout := numbered_layout(rows, header)):
        return layout
    if stressed:
        refuse_rival_numbers(rows, header, stressed[0])
        return stressed_layout(rows, header, stressed)
    # Few words show a stress, if any. The rejects will say so, with examples from the likeliest column.
    russian = (column for row in rows for column, cell in enumerate(row.cells) if WORD.fullmatch(normalise(cell)))
    return Layout(named[:1] or [next(russian, 0)], next(iter(header.columns(Role.LEMMA, Role.LEMMAS)), None))


@dataclass(frozen=True)
class _RowReader:
    layout: Layout
    normaliser: Normaliser
    width: int
    """The most cells in a row of the sample. If the last of them is a form, so are any further ones."""
    lists_lemmas: bool
    """Whether a cell may hold several lemmas, as in an export of the published tables: ['стать', 'сталь']."""

    def read(self, row: Row) -> Iterator[Entry]:
        """An entry for each form of the row, or one with a fault if it has none."""
        cells = [row.cell(column) for column in self.layout.forms]
        if self.layout.forms[-1] == self.width - 1 and self.layout.main is None:
            cells += row.cells[self.width :]
        forms = [form for cell in cells if cell for form in split_forms(cell)]
        if len(row.text) > MAX_LINE or len(row.cells) == MAX_COLUMNS:
            yield Entry(row.line, "", [row.text], "the line is too long")
        elif not forms:
            yield Entry(row.line, "", [row.text.strip()], "no word in the column of stressed words")
        else:
            lemmas = self._lemmas(row)
            for written in forms:
                yield from self._entries(row, written, lemmas)

    def _lemmas(self, row: Row) -> list[str]:
        cell = " ".join(normalise(row.cell(self.layout.lemma)).split())
        if self.lists_lemmas:
            return WORD.findall(strip_marks(cell))
        return [cell] if cell else []

    def _entries(self, row: Row, written: str, lemmas: list[str]) -> list[Entry]:
        form, fault = self.normaliser(written), ""
        if self.layout.main is not None:
            try:
                form = _mark_by_number(form, row.cell(self.layout.main), row.cell(self.layout.secondary))
            except NotationError as reason:
                fault = str(reason)
        lemmas = lemmas or [lemmatise(strip_marks(form[:MAX_LETTERS]))]
        return [Entry(row.line, lemma, [form], fault, [written]) for lemma in lemmas]


def _mark_by_number(form: str, main_cell: str, secondary_cell: str) -> str:
    """Put the marks where the numbers say: автоклуб, 3 and 1 give а̀втоклу́б. With no number, the form stays."""
    word = strip_marks(form)
    if not main_cell or not WORD.fullmatch(word):
        return form
    main, secondary = whole_number(main_cell), whole_number(secondary_cell.strip("-–—") or "0")
    if main is None or secondary is None:
        raise NotationError("the stress is not one whole number")
    if main == 0:
        raise NotationError("no stress mark")
    if max(main, secondary) > count_vowels(word):
        raise NotationError("the word has no syllable of that number")
    if main == secondary:
        raise NotationError("two marks on one vowel")
    return write_word(word, Reading(main, secondary))
