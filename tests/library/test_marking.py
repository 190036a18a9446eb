"""A case is a marked text: strip it, mark it, and compare."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import udarenie
from benchmarks.accentor.errors import trials
from udarenie import Accentor, UdarenieError, analyse, mark
from udarenie.text.notation import bare

SENTENCES = Path(__file__).with_name("cases.txt").read_text(encoding="utf-8")
KNOWN_ERRORS = {
    "До Сочи два часа́ лёту.": ["ле́ту"],
    "Уже́ поздно, а тропинка всё у́же.": ["уже́"],
    "Тата́канье ве́ялочных бараба́нов.": ["Татака́нье"],
}
"""The sentences that the released model gets wrong, and what it says. The test prints this anew when it changes."""


@pytest.mark.parametrize(
    "marked",
    [
        "Ёлка растёт в лесу́, а ЁЖИК — под ней.",
        "Кто́-нибудь вы́шел из-за дива́на-крова́ти.",
        "Всё-таки по-но́вому, скажи́-ка, на се́веро-за́паде.",
        "«Молоко́»—соба́ка…коро́ва/ло́шадь",
        "МОСКВА́, США и ЕГЭЧ",
        "моло\u00adко́ и зи́мнии\u0306 ве́чер",
        "д'Артанья́н",
        "В связи́ с э́тим мы жда́ли два часа́.",
        "Несмотря́ на непричёсанных",
        "мoлoкo\u0301 и Coба́ка",
        "20-ле́тний iPhone-прия́тель 🙂\r\n\tпришёл",
        "Пиши́ на почта@пример.рф и́ли https://пример.рф/дорога?молоко, на пример.рф и www.дорога.example",
        "Мерца́нье и дыха́нье.",
        "Їжак і молоко́ дорогіша, хлѣ́бомъ",
    ],
)
def test_cases(marked):
    assert mark(bare(marked)) == marked


def test_the_hard_sentences_have_just_the_known_errors():
    errors = {}
    for sentence in SENTENCES.splitlines():
        if wrong := [trial.said for trial in trials(sentence, mark(bare(sentence))) if trial.wrong or trial.wrong_yo]:
            errors[sentence] = wrong
    assert errors == KNOWN_ERRORS, f"If the change is meant, write KNOWN_ERRORS = {errors}"


@pytest.mark.parametrize(
    "text", ["мо́локо", "замо́к за́мок", "мóлоко", "молоко̀", "берёг", "всё", "за́ руку", "дива́н-кровать"]
)
def test_what_is_written_is_trusted(text):
    assert mark(text) == text


def test_a_written_yo_narrows_the_choice_and_need_not_be_the_stress():
    assert mark("трёхэтажный е\u0308лочка") == "трёхэта́жный е\u0308лочка"


def test_the_metre_chooses_in_verse():
    trochees = "Буря мглою небо кроет,\nВихри снежные крутя,\nТучи ходят, ветер воет,\n"
    iambs = "Мороз и солнце, день чудесный,\nЕще ты дремлешь, друг прелестный,\nПора, красавица, проснись,\n"
    assert mark(trochees + "Творог ели мы вчера").split()[-4] == "Тво́рог"
    assert mark(iambs + "Творог купили мы вчера").split()[-4] == "Творо́г"


@pytest.mark.parametrize(
    ("options", "marked"),
    [
        ({"notation": "plus"}, "Мой +ёжик ест молок+о"),
        ({"notation": "apostrophe"}, "Мой ё'жик ест молоко'"),
        ({"yo": False}, "Мой е́жик ест"),
        ({"secondary": True}, "а̀виабензи́н"),
        ({"secondary": True, "notation": "plus"}, "`авиабенз+ин"),
        ({"monosyllables": True}, "Мо́й до́м на холме́ и пёс"),
        ({"homographs_only": True}, "Красивые стра́ны и ёлки"),
        ({"min_confidence": 0.999}, "молоко́, творог, кракозябрус"),
        ({"clitics": True}, "Взял за́ руку, а её не́ было"),
        ({}, "Взял за ру́ку, а её не́ было"),
    ],
)
def test_options(options, marked):
    assert Accentor(**options).mark(bare(marked).translate(dict.fromkeys(map(ord, "+'`")))) == marked


def test_a_shift_yields_to_marks_and_stops_at_punctuation():
    assert Accentor(clitics=True).mark("за ру́ку; за, руку") == "за ру́ку; за, ру́ку"


def test_the_analysis_points_into_the_text():
    text = "Ok, две руки и шмякозябры!"
    two, hands, joiner, unknown = words = analyse(text)
    assert [text[word.start : word.end] for word in words] == ["две", "руки", "и", "шмякозябры"]
    assert [word.source for word in words] == ["lexicon", "context", "rule", "guesser"]
    assert [(reading.word, reading.main) for reading in hands.readings] == [("руки́", 2), ("ру́ки", 1)]
    assert sum(reading.probability for reading in hands.readings) == pytest.approx(1, abs=1e-3)
    assert (two.confidence, hands.confidence, joiner.readings) == (1, hands.readings[0].probability, ())
    assert 0 < unknown.confidence < 1


@pytest.mark.parametrize("options", [{"notation": "star"}, {"min_confidence": 2}, {"min_confidence": float("nan")}])
def test_a_wrong_option_is_named(options):
    with pytest.raises(UdarenieError, match=r"notation|confidence"):
        Accentor(**options)


def test_bytes_and_a_lone_string_are_refused():
    with pytest.raises(TypeError, match="bytes"):
        mark(b"text")
    with pytest.raises(TypeError, match="many texts"):
        list(udarenie.mark_all("молоко"))


def test_a_pickle_is_small_and_keeps_the_settings():
    data = pickle.dumps(Accentor(notation="plus", dictionary=["мо́локо"]))
    assert len(data) < 2000
    assert pickle.loads(data).mark("молоко") == "м+олоко"


def test_threads_that_share_a_small_cache_get_the_same_answers():
    lines, accentor = bare(SENTENCES).splitlines() * 5, Accentor()
    accentor._marker._vocabulary._rows._most = 20
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(accentor.mark, lines)) == list(map(mark, lines))


def test_marking_imports_nothing_heavy_and_changes_no_global_state():
    script = """if True:
        import gc, os, sys, warnings, numpy
        state = lambda: (dict(os.environ), gc.get_threshold(), gc.isenabled(), list(warnings.filters), numpy.geterr())
        before = state()
        import udarenie
        udarenie.mark("замок шмякозябры")
        assert state() == before
        assert not {"tensorflow", "keras", "pandas", "polars", "dvc", "pipeline"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-W", "error", "-c", script], check=True, cwd=Path(udarenie.__file__).parents[1])
