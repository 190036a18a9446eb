"""Choosing the columns of a table whose words show their own stress."""

from collections import Counter

from pipeline.paper.dictionary.russian import share_a_lemma
from pipeline.paper.dictionary.stress_signs import is_stressed, is_stressed_word
from pipeline.paper.dictionary.table.header import Header, Role
from pipeline.paper.dictionary.table.layout import Layout, LayoutError, first_word
from pipeline.paper.dictionary.table.rows import Row, split_forms
from udarenie.text.letters import WORD, drop_yo

_LEAST_STRESSED = 0.25
"""A column of forms may have many bare monosyllables: рук, ног."""
_LEAST_STRESSED_ROWS = 0.02
_PAIRS = 200
_SURELY_FORMS, _SURELY_UNRELATED = 0.7, 0.2


def find_stressed_columns(rows: list[Row]) -> list[int]:
    """The columns in which a fair share of the Russian cells are stressed words."""
    stressed, russian = Counter[int](), Counter[int]()
    for row in rows:
        for column, cell in enumerate(row.cells):
            if WORD.search(cell.lower()):
                russian[column] += 1
                stressed[column] += any(map(is_stressed_word, split_forms(cell)))
    if stressed.total() <= _LEAST_STRESSED_ROWS * len(rows):
        return []
    return sorted(column for column in russian if stressed[column] > _LEAST_STRESSED * russian[column])


def stressed_layout(rows: list[Row], header: Header, stressed: list[int]) -> Layout:
    """Take the stressed columns that the header calls forms, and those whose words are forms of the same lemma."""
    named = [column for column in header.columns(Role.FORM, Role.WORD, Role.STRESS) if column in stressed]
    lemma = next(iter(header.columns(Role.LEMMA, Role.LEMMAS)), None)
    first = (named or stressed)[0]
    if lemma is None:
        beside = (column for column in range(first + 2) if column not in stressed)
        samples = (named or stressed)[:2]
        lemma = next((at for at in beside if any(_holds_lemmas(rows, at, forms) for forms in samples)), None)
    if lemma is None and not named:
        return Layout(stressed, None)  # Each word gets its own lemma, so none can be filed under another's.
    # In «Лемма;Род. п.» a stressed lemma is a form too. In «Лемма;Форма» it has a row of its own.
    forms = named or [column for column in stressed if column == lemma]
    others = [column for column in stressed if column not in forms and column != lemma]
    unrelated = _find_unrelated(rows, header, others, first if lemma is None else lemma)
    forms = sorted({*forms, *others} - set(unrelated))
    if not forms:
        raise LayoutError(
            f"the stressed words in {header.describe(first)} are not forms of their rows' lemmas. "
            "To read them all the same, head that column `form`"
        )
    return Layout(forms, lemma, unrelated=unrelated)


def _holds_lemmas(rows: list[Row], column: int, forms: int) -> bool:
    """Lemmas begin as their forms do, but are not just the same words without marks."""
    stressed = [row for row in rows if is_stressed(row.cell(forms))]
    pairs = [(drop_yo(first_word(row, column)), drop_yo(first_word(row, forms))) for row in stressed]
    alike = sum(bool(WORD.fullmatch(lemma)) and lemma[0] == word[:1] for lemma, word in pairs)
    return alike > 0.8 * len(pairs) and sum(lemma != word for lemma, word in pairs) > 0.1 * len(pairs)


def _find_unrelated(rows: list[Row], header: Header, columns: list[int], reference: int) -> list[int]:
    """Those of the columns whose words, like rhymes or synonyms, are not forms of the word in column `reference`."""
    # The last columns of paradigms of uneven length have too few words to be judged one by one.
    sparse = [at for at in columns if not header.name(at) and sum(bool(row.cell(at)) for row in rows) * 2 < len(rows)]
    groups = [[column] for column in columns if column not in sparse] + ([sparse] if sparse else [])
    grammatical = header.columns(Role.GRAMMAR)
    unrelated = []
    for group in groups:
        cells = [(row, at) for row in rows for at in group if row.cell(reference) and WORD.search(row.cell(at).lower())]
        cells = cells[:: len(cells) // _PAIRS + 1]
        strangers = [
            (row, at) for row, at in cells if not share_a_lemma(first_word(row, reference), first_word(row, at))
        ]
        related = 1 - len(strangers) / max(len(cells), 1)
        if related >= _SURELY_FORMS or (group[0] in grammatical and related > _SURELY_UNRELATED):
            continue
        if related > _SURELY_UNRELATED:
            row, column = strangers[0]
            raise LayoutError(
                f"only {related:.0%} of the words in {header.describe(column)} seem to be forms of their row's word: "
                f"line {row.line} has {first_word(row, column)} beside {first_word(row, reference)}. "
                "If they are forms, head that column `form`. If not, delete it"
            )
        unrelated += group
    return unrelated
