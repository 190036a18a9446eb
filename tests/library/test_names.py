"""Names that the lexicon lacks, capitals in mid-sentence, abbreviations, compounds and the old spelling."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import udarenie
from udarenie.model.model import released_model
from udarenie.text.letters import count_vowels, vowel_places
from udarenie.text.notation import ACUTE, bare
from udarenie.words.names import guess_names
from udarenie.words.stems import find_stem
from udarenie.words.word import Stress

PARADIGMS = [
    "ставрогин ставрогина ставрогину ставрогиным ставрогине ставрогиной ставрогины ставрогиных",
    "ковальский ковальского ковальскому ковальским ковальском ковальская ковальской ковальскую ковальские",
    "блюмквист блюмквиста блюмквисту блюмквистом блюмквисте",
    "маринка маринки маринке маринку маринкой",
    "петрович петровича петровичу петровичем петровиче",
    "грендаль грендаля грендалю грендалем",
    "пафнутий пафнутия пафнутию пафнутием пафнутии",
    "аксинья аксиньи аксинье аксинью аксиньей",
]


@pytest.mark.parametrize("forms", PARADIGMS)
def test_all_forms_of_a_name_have_one_stem(forms):
    assert len({find_stem(form) for form in forms.split()}) == 1


@pytest.mark.parametrize("name", ["верди", "гюго", "пуаро", "бернаэ"])
def test_some_names_do_not_decline(name):
    assert find_stem(name) is None


syllables = st.tuples(st.sampled_from("бвгдзклмнпрстфх"), st.sampled_from("аеиоу")).map("".join)


@settings(max_examples=60)
@given(st.lists(syllables, min_size=2, max_size=3).map("".join), st.sampled_from(["пин", "ков", "лев"]))
def test_the_forms_of_an_unknown_surname_agree(root, suffix):
    stem = f"Жу{root}{suffix}"
    words = [udarenie.analyse(stem + ending)[0] for ending in ("", "а", "у", "ым", "е", "ой", "ых")]
    nominative, *others = (word.readings[0].main for word in words)
    assert len(set(others)) == 1
    assert nominative == min(others[0], count_vowels(stem.lower()))


def test_an_unknown_name_does_not_depend_on_the_rest_of_the_text():
    alone = udarenie.mark("Жупелядкина")
    assert udarenie.mark("Жупелядкин и Жупелядки́ну пришли. Жупелядкина").endswith(alone)


@pytest.mark.parametrize(
    ("known", "expected"),
    [
        ({"жупелядкин": 1}, [1, 1, 1]),
        ({"жупелядкиной": 2}, [2, 2, 2]),
        ({"жупелядкин": 4, "жупелядкину": 5}, [4, 5, 5]),
    ],
)
def test_a_known_form_settles_the_others(known, expected):
    stresses = {form: Stress(vowel_places(form)[syllable - 1]) for form, syllable in known.items()}
    guesses = guess_names(released_model().guesser, ["жупелядкин", "жупелядкина", "жупелядкиными"], stresses.get)
    assert [guess.main for guess in guesses] == expected


def test_a_capital_in_mid_sentence_makes_a_rare_word_a_doubtful_name():
    def doubtful(text):
        return [word.text for word in udarenie.Accentor().analyse(text, doubtful=True)]

    assert doubtful("Вошёл майор Подоконник.") == ["Подоконник"]
    assert doubtful("Подоконник высох. Вошёл майор Пушкин. Спасибо Вашему другу.") == []


@pytest.mark.parametrize(
    "marked",
    [
        "Она́ учи́лась в МГИМО́ и сдава́ла ЕГЭ́.",
        "Кака́я фи́фа рабо́тает в ФИФА́!",
        "тёмно-бордо́вый, жёлто-лило́вые, солёно-го́рькая",
        "трёхъя́дерный, четырёхвёсельный",
    ],
)
def test_abbreviations_and_compounds(marked):
    assert udarenie.mark(bare(marked)) == marked


@pytest.mark.parametrize(
    "marked",
    [
        "Въ бѣ́ломъ до́мѣ жилъ ста́рый человѣ́къ.",
        "Изъ-за но́ваго разска́за о ру́сскихъ рѣ́чкахъ.",
        "Ру́сскія кни́ги си́няго и хоро́шаго цвѣ́та.",
        "Онѣ́ чита́ли ея́ ри́ѳмы о Россі́и.",
        "Я тамъ не́ былъ.",
    ],
)
def test_the_old_spelling_is_marked_and_keeps_its_letters(marked):
    plain = marked.replace(ACUTE, "")
    assert udarenie.mark(plain) == marked == udarenie.mark(marked)
    assert udarenie.strip(marked) == plain
