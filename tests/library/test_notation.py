import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from udarenie.text.letters import ALPHABET, count_vowels
from udarenie.text.notation import (
    Notation,
    NotationError,
    Reading,
    bare,
    detect_notation,
    normalise,
    read_word,
    unmarked,
    write_word,
)

AFTER, BEFORE, UNKNOWN = Notation("after", True), Notation("before", True), Notation()


@pytest.mark.parametrize(
    ("marked", "notation", "word", "readings"),
    [
        ("замо́к", UNKNOWN, "замок", [(2, 0)]),
        ("зам+ок", UNKNOWN, "замок", [(2, 0)]),
        ("ЗАМО’К", UNKNOWN, "замок", [(2, 0)]),
        ("зáмок", UNKNOWN, "замок", [(1, 0)]),
        ("по'эт", BEFORE, "поэт", [(2, 0)]),
        ("ха'ос", AFTER, "хаос", [(1, 0)]),
        ("а`втопо'езд", AFTER, "автопоезд", [(3, 1)]),
        ("лѐсозаво́д", UNKNOWN, "лесозавод", [(4, 1)]),
        ("самолёт", AFTER, "самолёт", [(3, 0)]),
        (unicodedata.normalize("NFD", "тяжёлый"), AFTER, "тяжёлый", [(2, 0)]),
        ("трё`хколёсный", AFTER, "трёхколёсный", [(3, 1)]),
        ("трёхсо'т", AFTER, "трёхсот", [(2, 0)]),
        ("тво'ро'г", AFTER, "творог", [(1, 0), (2, 0)]),
        ("а́виабензи́н", UNKNOWN, "авиабензин", [(5, 1)]),
        ("дива'н-крова'ть", AFTER, "диван-кровать", [(4, 2)]),
        ("завтра", AFTER, "завтра", []),
    ],
)
def test_reading(marked, notation, word, readings):
    assert read_word(normalise(marked), notation) == (word, readings)


@pytest.mark.parametrize(
    ("marked", "notation", "reason"),
    [
        ("-чён", AFTER, "not a Russian word"),
        ("lo'ck", AFTER, "not a Russian word"),
        ("под'езд", AFTER, "not on a vowel"),
        ("по'эт", UNKNOWN, "between two vowels"),
        ("тво́ро́г", UNKNOWN, "neighbouring syllables"),
        ("а`эро`фотосъёмка", AFTER, "more than two stresses"),
        ("за''мок", AFTER, "not on a vowel"),
    ],
)
def test_what_cannot_be_read_says_why(marked, notation, reason):
    with pytest.raises(NotationError, match=reason):
        read_word(marked, notation)


@pytest.mark.parametrize(("text", "side"), [("за'мок по'эт", "after"), ("з'амок", "before"), ("за'мок з+амок", None)])
def test_the_side_of_marks_is_learnt_from_clear_cases(text, side):
    assert detect_notation(text).side == side


@given(st.text(ALPHABET, max_size=20).filter(count_vowels), st.data())
def test_what_is_written_is_read_back(word, data):
    main = data.draw(st.integers(1, count_vowels(word)))
    reading = Reading(main, data.draw(st.integers(0, main - 1)))
    assert read_word(normalise(write_word(word, reading)), UNKNOWN) == (word, [reading])


def test_marks_come_off_any_text_and_other_signs_stay():
    text = "Ёж всё\u0301 а\u0300виа ѐѝЀЍ й café д'Арк 2+2"
    assert unmarked(text) == "Ёж всё авиа еиЕИ й café д'Арк 2+2"
    assert bare(text) == "Еж все авиа еиЕИ й café д'Арк 2+2"
