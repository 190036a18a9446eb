"""Choosing the columns of a table that gives stress as a syllable's number: авария;2."""

from typing import NamedTuple

from pipeline.paper.dictionary.russian import share_a_lemma
from pipeline.paper.dictionary.stress_signs import whole_number
from pipeline.paper.dictionary.table.header import Header, Role
from pipeline.paper.dictionary.table.layout import Layout, LayoutError, first_word
from pipeline.paper.dictionary.table.rows import Row
from pipeline.sources.morphology import lemmatise
from udarenie.text.letters import WORD, count_vowels

_ENOUGH = 10
"""Fewer words of a kind than this prove nothing."""
_MANY = 50
_LONG_WORD = 4
_WAY_OUT = (
    "A column of stress counts syllables from 1, from the start of the word. If the table has one, head it `stress`, "
    "and head the words `word`"
)


class _Numbered(NamedTuple):
    word: str
    syllables: int
    number: int


def numbered_layout(rows: list[Row], header: Header) -> Layout | None:
    """None if the table does not have both words and numbers. An error if no one column is clearly the stress."""
    columns = range(max((len(row.cells) for row in rows), default=0))
    named = named_number_columns(rows, header)
    numeric = named or [column for column in columns if _holds_numbers(rows, column)]
    of_words = [column for column in columns if _holds_words(rows, column)] if numeric else []
    if not of_words:
        return None
    word, lemma = _choose_words_and_lemmas(rows, header, of_words)
    doubts = {column: _find_doubt(_numbered(rows, word, column), header, column) for column in numeric}
    likely = [column for column in numeric if not doubts[column]]
    if not likely:
        causes = "; ".join(f"{header.describe(column)} {doubt}" for column, doubt in list(doubts.items())[:5])
        raise LayoutError(f"the words have no stress marks, and no numbers give their stress: {causes}. {_WAY_OUT}")
    if len(likely) > 1:
        raise LayoutError(f"{' and '.join(map(header.describe, likely))} could each be the stress. {_WAY_OUT}")
    main = likely[0]
    secondary = next(iter(header.columns(Role.SECONDARY)), None)
    if secondary is None and not header.name(main + 1) and _holds_secondary_stress(rows, word, main, main + 1):
        secondary = main + 1
    return Layout([word], lemma, main, secondary)


def refuse_rival_numbers(rows: list[Row], header: Header, stressed: int) -> None:
    """Raise an error if a table has numbered words beside other, stressed ones, and no header says which to read."""
    for column in range(stressed):
        words = _numbered(rows, column, column + 1)
        if len(words) * 2 > len(rows) and not _find_doubt(words, header, column + 1):
            related = [share_a_lemma(first_word(row, column), first_word(row, stressed)) for row in rows[:_MANY]]
            if _share(related) < 0.5:
                raise LayoutError(
                    f"{header.describe(column + 1)} may give the stress of {header.describe(column)}, but "
                    f"{header.describe(stressed)} has other words with stress marks. {_WAY_OUT}"
                )


def named_number_columns(rows: list[Row], header: Header) -> list[int]:
    """The columns of numbers that the header calls the stress or the syllable."""
    return [column for column in header.columns(Role.STRESS, Role.SYLLABLE) if _holds_numbers(rows, column)]


def _holds_numbers(rows: list[Row], column: int) -> bool:
    cells = [row.cell(column) for row in rows if row.cell(column)]
    return sum(whole_number(cell) is not None for cell in cells) * 2 > len(cells)


def _holds_words(rows: list[Row], column: int) -> bool:
    return sum(bool(WORD.fullmatch(first_word(row, column))) for row in rows) * 2 > len(rows)


def _choose_words_and_lemmas(rows: list[Row], header: Header, columns: list[int]) -> tuple[int, int | None]:
    """Of the columns of Russian words, the one that the numbers are about, and the one with its lemmas, if any."""
    lemma = next(iter(header.columns(Role.LEMMA, Role.LEMMAS)), None)
    named = [column for column in header.columns(Role.FORM, Role.WORD, Role.LEMMA) if column in columns]
    # Parts of speech and other labels repeat, and so do the lemmas of whole paradigms.
    distinct = {column: len({row.cell(column) for row in rows}) for column in columns}
    varied = named[:1] or [column for column in columns if distinct[column] * 2 > max(distinct.values())]
    words = [column for column in varied if not any(_are_lemmas(rows, column, other) for other in varied)]
    if len(words) != 1:
        choices = " or ".join(map(header.describe, varied))
        raise LayoutError(f"the numbers could be about the words in {choices}. Head the right column `word`")
    if lemma is None:
        lemma = next((column for column in columns if _are_lemmas(rows, column, words[0])), None)
    return words[0], lemma


def _are_lemmas(rows: list[Row], column: int, forms: int) -> bool:
    pairs = [(first_word(row, column), first_word(row, forms)) for row in rows[:: len(rows) // _MANY + 1]]
    different = [(lemma, form) for lemma, form in pairs if lemma != form]
    return sum(lemmatise(form) == lemma for lemma, form in different) * 2 > len(different)


def _numbered(rows: list[Row], words: int, numbers: int) -> list[_Numbered]:
    pairs = ((first_word(row, words), whole_number(row.cell(numbers))) for row in rows)
    return [_Numbered(word, count_vowels(word), n) for word, n in pairs if n is not None and WORD.fullmatch(word)]


def _find_doubt(words: list[_Numbered], header: Header, column: int) -> str:
    """Why the column should not be taken for stress, or nothing. The less its name says, the more is asked of it."""
    is_stress, is_syllable = column in header.columns(Role.STRESS), column in header.columns(Role.SYLLABLE)
    if header.name(column) and not is_stress and not is_syllable:
        return "has another name"
    if not is_stress and _share([each.number == each.syllables for each in words if each.syllables > 1]) > 0.9:
        return "seems to be the count of syllables"
    return _is_counted_otherwise(words) or ("" if is_stress or is_syllable else _is_not_like_stress(words))


def _is_counted_otherwise(words: list[_Numbered]) -> str:
    """Signs of counting letters, counting from the end, or counting from 0."""
    if (beyond := _share([each.number > each.syllables for each in words])) > 0.3:
        return f"is more than the count of syllables in {beyond:.0%} of the words"
    on_yo = [each.number == count_vowels(each.word.rpartition("ё")[0]) + 1 for each in words if "ё" in each.word]
    if len(on_yo) >= _ENOUGH and _share(on_yo) < 0.5:
        return f"points at the ё in only {_share(on_yo):.0%} of the words that have one"
    has_zeros = any(each.number == 0 for each in words)
    if has_zeros and len(words) >= _MANY and not any(each.number == each.syllables for each in words):
        return "seems to count from 0"
    return ""


def _is_not_like_stress(words: list[_Numbered]) -> str:
    """Signs of an id, a frequency or a class. Stress stays inside short words, and moves to the right in long ones."""
    numbers = [each.number for each in words]
    if numbers in (sorted(numbers), sorted(numbers, reverse=True)):
        return "is in order, as an id or a rank is"
    short = [each for each in words if each.syllables <= 2]
    if any(_share([not 1 <= each.number <= each.syllables for each in group]) > 0.1 for group in (words, short)):
        return "often names a syllable that its word does not have"
    late = [each.number > 2 for each in words if each.syllables >= _LONG_WORD]
    early = [each.number == 1 for each in words if each.syllables >= _LONG_WORD]
    if len(late) >= _ENOUGH and (_share(late) < 0.25 or _share(early) > 0.3):
        return "is small even in long words, as a frequency or a class is"
    return ""


def _holds_secondary_stress(rows: list[Row], words: int, main: int, column: int) -> bool:
    """Most words have none, and the others have it on a syllable of theirs other than the main one."""
    given = [(row, number) for row in rows if (number := whole_number(row.cell(column)))]
    possible = [
        number <= count_vowels(first_word(row, words)) and number != whole_number(row.cell(main))
        for row, number in given
    ]
    return len(given) * 2 <= len(rows) and _share(possible) > 0.98


def _share(answers: list[bool]) -> float:
    return sum(answers) / max(len(answers), 1)
