import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.paper.corpus.classify import classify
from pipeline.paper.corpus.deduplicate import deduplicate
from pipeline.paper.corpus.tables import FORMS
from pipeline.sources.morphology import function_words
from tests.paper.building import classes_of, sort


@pytest.fixture(scope="module")
def words():
    lines = [
        "автопоезд#а`втопо'езд,а`втопо'езда,автопоезда'",
        "выходить#вы'ходите,выхо'дите,выходи'те",
        "азбука#а'збука,а'збука",
        "сталь#ста'ли",
        "стать#ста'ли",
        "слава#сла'ву",
    ]
    return {row["word"]: row for row in classes_of(lines, ["во славу", "стали"]).to_pylist()}


def test_the_papers_classes(words):
    assert {word: row["class"] for word, row in words.items()} == {
        "автопоезд": "C2",
        "автопоезда": "C0",
        "выходите": "C0",
        "азбука": "C1",
        "стали": "C1",
        "славу": "C1",
        "во": "C3",
    }


def test_a_word_keeps_all_its_variants_and_lemmas(words):
    assert words["автопоезда"]["readings"] == [{"main": 3, "secondary": 1}, {"main": 5, "secondary": 0}]
    assert words["стали"]["lemmas"] == ["сталь", "стать"]


def test_function_words_are_real_ones():
    found = function_words()
    assert {"без", "из-за", "чтобы", "же"} <= found
    assert not {"дом", "он"} & found


FORM = st.tuples(st.sampled_from("абв"), st.sampled_from(["мама", "папа", "рама"]), st.integers(1, 2), st.just(0))


@given(st.lists(FORM, min_size=1))
def test_merging_loses_nothing(forms):
    readings = deduplicate(sort(FORMS, FORMS.from_rows(forms)))
    rows = [tuple(row.values()) for row in readings.to_pylist()]
    assert len(rows) == len({form[1:] for form in forms})
    assert sum(copies for *_, copies in rows) == len(forms)
    assert {(lemma, *reading) for *reading, lemmas, _ in rows for lemma in lemmas} == set(forms)
    for row in classify(readings, []).to_pylist():
        assert row["lemmas"] == sorted({lemma for lemma, word, *_ in forms if word == row["word"]})
        assert (row["class"] == "C0") == (len({form[2] for form in forms if form[1] == row["word"]}) > 1)
