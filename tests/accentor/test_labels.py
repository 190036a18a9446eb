"""Which homographs a text gives away."""

import conllu
import pytest

from pipeline.accentor.settings import PARAMS
from pipeline.accentor.texts.labels import Labeller
from pipeline.accentor.texts.settings import TextSettings
from tests.accentor.toy import PLURAL, conllu_sentence, lexicon
from tests.imports import ROOT
from udarenie.text.notation import bare


@pytest.fixture(scope="module")
def labeller():
    return Labeller(lexicon(), TextSettings.load(ROOT / PARAMS))


def sentence(*tokens):
    return conllu.parse(conllu_sentence(*tokens), field_parsers={"id": lambda line, at: line[at]})[0]


def test_tags_give_a_reading_only_if_one_fits(labeller):
    tagged = sentence(
        f"Руки рука NOUN {PLURAL}",
        "руки рука NOUN _",
        "грязи грязь NOUN Case=Loc",
        "в в ADP _",
        "грязи грязь NOUN Case=Loc",
    )
    assert labeller.by_tags(tagged) == "Ру́ки руки гря́зи в грязи́"


@pytest.mark.parametrize("marked", ["два часа́", "24 часа́", "Часа́ через три", "около ча́са", "12 ча́са", "два битых часа"])
def test_a_numeral_gives_the_counting_form(labeller, marked):
    assert labeller.by_numerals(bare(marked)) == marked


def test_a_dative_after_a_preposition_of_place_is_the_second_locative(labeller):
    assert labeller.by_tags(sentence("в в ADP _", "грязи грязь NOUN Case=Dat")) == "в грязи́"


def test_only_a_text_that_writes_yo_is_trusted_for_it(labeller):
    assert labeller.by_dots("ещё " * 3 + "Все всё").endswith("Все́ всё́")
    assert labeller.by_dots("ещё еще " * 3 + "Все всё").endswith("Все всё")
