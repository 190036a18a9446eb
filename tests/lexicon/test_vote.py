"""A case lists what each source says, as `lemma:marked form`, and what must be left."""

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.lexicon.audit import audit, audit_review
from pipeline.lexicon.claims import collect_claims
from pipeline.lexicon.entries import with_entries
from pipeline.lexicon.merge import disagreements, merge
from pipeline.lexicon.tables import SOURCES
from pipeline.lexicon.vote import vote
from udarenie.text.notation import ACUTE, Reading, strip_marks, write_word


@pytest.fixture(autouse=True)
def no_frequencies(monkeypatch):
    monkeypatch.setattr("pipeline.sources.usage.word_frequencies", lambda: {"замок": 50.0})


def upos(lemma):
    return "PROPN" if lemma.istitle() else "ADJ" if lemma.endswith(("ый", "ий")) else "NOUN"


def claims_of(*books):
    def rows(book):
        entries = [[*entry.split(":"), ""][:3] for entry in book.split()]
        listed = [(lemma, form, upos(lemma), feats, "", 1) for lemma, form, feats in entries]
        return pl.DataFrame(listed, ["lemma", "marked", "upos", "feats", "fault", "copies"], orient="row")

    said = [
        (source, collect_claims(rows(book), 1).claims) for source, book in zip(SOURCES, books, strict=False) if book
    ]
    return pl.concat(claims.with_columns(source=pl.lit(source)) for source, claims in said)


def build(*books):
    claims = with_entries(claims_of(*books))
    return merge(claims, votes := vote(claims)), disagreements(votes)


def readings(lexicon):
    rows = lexicon.select("word", "main", "secondary").rows()
    return {write_word(word, Reading(*stresses)).replace("ё" + ACUTE, "ё") for word, *stresses in rows}


CASES = {
    "a slip is outvoted": ("выйти:вышёл", "выйти:вы́шел", "выйти:вы́шел", "вы́шел"),
    "so is a slip beside the right form": ("еда:еды́ еда:е́ды", "еда:еды́", "еда:еды́", "еды́"),
    "another lemma's page breaks a tie": ("дать:да́но", "дать:дано́", "данный:дано́", "дано́"),
    "a lost ё is outvoted": ("её:её", "ее:ее́", "её:её", "её"),
    "a homograph that two have": ("замок:за́мок замок:замо́к", "замок:замо́к", "замок:за́мок", "за́мок замо́к"),
    "a homograph of another lemma": ("пот:по́том потом:пото́м", "пот:по́том", "пот:по́том", "по́том пото́м"),
    "a name is another word": ("кость:косте́й Костя:Ко́стей", "кость:косте́й", "кость:косте́й", "ко́стей косте́й"),
    "a variant written by people": ("творог:творо́г", "творог:творо́г", "творог:тво́ро́г", "тво́рог творо́г"),
    "but not another form": ("мир:ми́ру", "мир:ми́ру", "мир:ми́ру:Case=Dat мир:миру́:Case=Loc", "ми́ру"),
    "a form that only grammar allows": ("быть:бы́ло былой:было́", "быть:бы́ло былой:было́й", "", "бы́ло было́й"),
    "a word that one source has": ("", "", "блогер:бло́гер", "бло́гер"),
    "secondary stress is kept": ("автоклуб:автоклу́б автоклуб:а̀втоклу́б", "автоклуб:автоклу́б", "", "а̀втоклу́б"),
    "-ся does not part a lemma": ("мыть:мо́ется", "мыться:мое́тся", "мыться:мо́ется", "мо́ется"),
    # The reviewed lists, Balamoote and festvox come next.
    "the review overrules one dictionary": ("Одер:Одёр", "", "", "Одер:О́дер", "о́дер"),
    "but not two": ("Оскар:Оска́р", "Оскар:Оска́р", "", "Оскар:О́скар", "о́скар оска́р"),
    "a list breaks a tie": ("Адлер:Адле́р", "Адлер:А́длер", "", "", "Адлера:А́длер", "а́длер"),
    "two lists outvote a dictionary": ("Неман:Нема́н", "", "", "", "Нем:Не́ман", "Нем:Не́ман", "не́ман"),
    "a list's name is no rival to a word": ("зуб:зубо́в", "зуб:зубо́в", "", "", "Зубов:Зу́бов", "зу́бов зубо́в"),
    "festvox does not vote on ё": ("", "", "", "", "Аксёнов:Аксёнов", "Аксенов:Аксе́нов", "аксёнов"),
    "a list's word with ё may be a name": ("Лешка:Ле́шка", "", "", "Лёшка:Лёшка", "лёшка:лёшка", "лёшка"),
    "ё in a first half": ("тёмный:тёмный темно-синий:темно-си́ний", "", "", "тёмный тё̀мно-си́ний"),
    "ё in an adjective's -о": ("чёткий:чёткий", "четкий:че́тко", "", "чёткий чётко"),
    "but not where the stress moves": ("тёмный:тёмный тёмный:темно́", "", "", "тёмный темно́"),
    "ё in a numeral": ("", "трехлетний:трехле́тний", "", "трёхле́тний"),
}


@pytest.mark.parametrize("name", CASES)
def test_rules(name):
    *books, expected = CASES[name]
    assert readings(build(*books)[0]) == set(expected.split())


@pytest.mark.parametrize(("third", "expected"), [("ба́{}а", "но́га"), ("ба{}а́", "нога́")])
def test_one_against_one_goes_by_how_the_third_settled_like_disputes(third, expected):
    def book(form):
        return " ".join(f"ба{letter}:{form.format(letter)}" for letter in "бвгдзклмн")

    lexicon, _ = build(book("ба́{}а") + " нога:но́га", book("ба{}а́") + " нога:нога́", book(third))
    assert readings(lexicon.filter(spelling="нога")) == {expected}


def test_the_tables_say_who_gives_a_reading_and_why_another_went():
    lexicon, disputes = build("замок:за́мок:Case=Acc ухо:ухо́", "замок:за́мок:Case=Nom ухо:у́хо", "ухо:у́хо")
    assert lexicon.filter(word="замок").select("feats", "sources", "frequency").rows() == [
        ("Case=Acc", ["giellalt", "aot"], 50)
    ]
    assert disputes.sort("main").select("main", "sources", "against", "rule", "kept").rows() == [
        (1, ["aot", "wiktionary"], ["giellalt"], "agreed", True),
        (2, ["giellalt"], ["aot", "wiktionary"], "outvoted", False),
    ]


entries = st.tuples(st.sampled_from(["а", "б", "В"]), st.sampled_from(["ве́ла", "вела́", "вёла", "ро́са", "роса́"]))


@settings(max_examples=40)
@given(st.lists(st.lists(entries.map(":".join), min_size=1, max_size=5), min_size=3, max_size=3))
def test_no_spelling_is_lost_no_reading_is_invented_and_order_does_not_count(books):
    left = readings(build(*map(" ".join, books))[0])
    claimed = {entry.split(":")[1] for book in books for entry in book}
    assert left <= claimed
    assert len({strip_marks(form).replace("ё", "е") for form in left}) == len(
        {strip_marks(form).replace("ё", "е") for form in claimed}
    )
    assert all(entry.split(":")[1] in left for entry in set(books[0]) & set(books[1]))
    assert readings(build(*(" ".join(reversed(book)) for book in books))[0]) == left


def test_the_audit_counts_three_kinds_of_disagreement_and_coverage():
    books = ["ухо:ухо́ мука:му́ка мука:мука́", "ухо:у́хо ухо:ухо́ мука:му́ка мука:мука́", "ухо:у́хо мука:му́ка"]
    outside = claims_of("ухо:у́хо мука:му́ка мука:мука́", "", "")
    found = audit(*build(*books), claims_of(*books), outside, {"ухо": 3.0, "блогер": 1.0, "и": 9.0})
    assert found["against_zaliznyak"]["all"] == {
        "spellings": 2,
        "differ": {"giellalt": 1, "aot": 1, "wiktionary": 1, "lexicon": 1},
        "lacks": {"giellalt": 1, "aot": 0, "wiktionary": 1, "lexicon": 0},
        "conflict": {"giellalt": 1, "aot": 0, "wiktionary": 0, "lexicon": 0},
    }
    assert found["coverage"]["lexicon"] == 0.75


def test_the_audit_counts_how_the_review_agrees():
    claims = claims_of("Оскар:Оска́р Адлер:А́длер", "", "", "Оскар:О́скар Адлер:А́длер Неман:Не́ман")
    twice = pl.DataFrame({"kind": "word", "first": ["а́дрес", "то́рты"], "second": ["а́дрес", "торты́"]})
    found = audit_review(claims, twice)
    assert found["labelled_twice"] == {"word": {"labelled": 2, "agree": 1}}
    assert found["names_beside"]["giellalt"] == {"spellings": 2, "agree": 1}
