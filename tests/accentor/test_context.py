"""The accentor's stages in small: a model is really built from a toy lexicon and toy texts, and then used."""

import random
import shutil

import conllu
import numpy as np
import polars as pl
import pytest

from pipeline.accentor.context.architecture import named_weights
from pipeline.accentor.context.batches import batches
from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.evidence import Evidence
from pipeline.accentor.context.export import export
from pipeline.accentor.context.fit import fit, table_sizes
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.priors import Weighing
from pipeline.accentor.context.settings import NetworkSettings, PriorSettings, VocabularySettings
from pipeline.accentor.packing.analyses import analyse_lexicon, count_spellings
from pipeline.accentor.packing.pack import pack
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.texts import corpora
from pipeline.accentor.texts.collect import collect_texts
from pipeline.accentor.texts.labels import Labeller
from pipeline.core.archives import write_arrays
from pipeline.workspace import ROOT
from tests.toy import ONSETS
from udarenie import Accentor
from udarenie.context.model import encode
from udarenie.context.window import look_around, number_lines
from udarenie.model.archives import CONTEXT, GUESSER, LEXICON, RELEASED
from udarenie.text.letters import drop_yo
from udarenie.text.notation import Notation, read_word
from udarenie.words.lexicon import Lexicon

pytestmark = pytest.mark.xdist_group("context")
GENITIVE, PLURAL = "Case=Gen|Number=Sing", "Case=Nom|Number=Plur"
STEMS = [first + second for first in ONSETS for second in ONSETS[:2]]
ROWS = [
    *((f"{stem}т", f"{stem}та́", "NOUN", GENITIVE) for stem in STEMS),
    *((f"{stem}т", f"{stem}ты́", "NOUN", PLURAL) for stem in STEMS),
    ("рука", "руки́", "NOUN", GENITIVE),
    ("рука", "ру́ки", "NOUN", PLURAL),
    ("нога", "ноги́", "NOUN", GENITIVE),
    ("нога", "но́ги", "NOUN", PLURAL),
    ("лес", "ле́се", "NOUN", "Case=Loc"),
    ("грязь", "гря́зи", "NOUN", "Case=Loc"),
    ("грязь", "грязи́", "NOUN", "Case=Loc|Variant=Second"),
    ("час", "ча́са", "NOUN", GENITIVE),
    ("час", "часа́", "NOUN", f"{GENITIVE}|Variant=Count"),
    ("весь", "все́", "DET", PLURAL),
    ("весь", "всё", "DET", "Number=Sing"),
    ("нет", "не́т", "PART", ""),
    ("вот", "во́т", "PART", ""),
    ("лес-бавета", "лесе-бавета́", "NOUN", ""),
]


@pytest.fixture(scope="module")
def lexicon():
    read = ((lemma, *read_word(marked, Notation()), upos, feats) for lemma, marked, upos, feats in ROWS)
    rows = [(drop_yo(word), word, *reading, lemma, upos, feats) for lemma, word, (reading,), upos, feats in read]
    frame = pl.DataFrame(rows, ["spelling", "word", "main", "secondary", "lemma", "upos", "feats"], orient="row")
    return frame.cast({"main": pl.Int8, "secondary": pl.Int8}).with_columns(frequency=0.0, sources=["aot"])


@pytest.fixture(scope="module")
def made(lexicon, tmp_path_factory):
    """Only ноги is ever labelled, so руки has to be learnt from the plain words."""
    phrases = [f"нет {stem}та." for stem in STEMS] + [f"вот {stem}ты." for stem in STEMS]
    lines = random.Random(0).choices([*phrases, "нет руки.", "вот руки.", "нет ноги́.", "вот но́ги."], k=3000)
    texts = pl.DataFrame({"source": "ruslit", "text": ["\n".join(lines)], "dots": True})
    analyses = analyse_lexicon(lexicon, count_spellings(texts["text"]))
    packed, inventory = pack(analyses, lexicon, VocabularySettings.load(ROOT / PARAMS)), Inventory.of(analyses)
    corpus, settings = Corpus.of(texts, Lexicon(packed), inventory), NetworkSettings.load(ROOT / PARAMS)
    schedule = settings.schedule.model_copy(update={"steps": 300, "batch_size": 64})
    settings = settings.model_copy(update={"schedule": schedule, "hidden_units": 32, "thinning": 0.05})
    model = fit(batches(corpus, inventory, corpus.labels, settings), settings, table_sizes(packed, inventory))

    evidence, places = Evidence.of(corpus, inventory, named_weights(model)), np.flatnonzero(corpus.labels)
    weighing = Weighing(evidence, evidence.traits(100), PriorSettings.load(ROOT / PARAMS))
    folder = tmp_path_factory.mktemp("model")
    write_arrays(folder / LEXICON, packed)
    write_arrays(folder / CONTEXT, export(evidence, weighing.fit(evidence.at(places), corpus.labels[places])))
    shutil.copy(RELEASED / GUESSER, folder)
    return corpus, model, folder


def test_plain_text_teaches_a_homograph_that_is_never_labelled(made):
    assert Accentor(model=made[2]).mark("нет руки. вот руки.") == "нет руки́. вот ру́ки."


def test_a_compound_with_one_stress_gets_its_other_half_marked(made):
    assert Accentor(model=made[2]).mark("лесе-бавета") == "ле́се-бавета́"


def test_numpy_gives_the_vectors_of_keras(made):
    corpus, model, _ = made
    window = look_around(corpus.codes, number_lines(corpus.codes), np.arange(10, 200))
    theirs = model.predict_on_batch([*(part.astype(np.int32) for part in window), *np.zeros((2, 190), np.int32)])[0]
    np.testing.assert_allclose(encode(named_weights(model), window), theirs, atol=1e-4)


def sentence(*tokens):
    lines = (
        "\t".join([str(at), *token.split()[:3], "_", token.split()[3], *"____"]) for at, token in enumerate(tokens, 1)
    )
    return conllu.parse("\n".join(lines), field_parsers={"id": lambda line, at: line[at]})[0]


def test_tags_give_a_reading_only_if_one_fits(lexicon):
    tagged = sentence(
        f"Руки рука NOUN {PLURAL}",
        "руки рука NOUN _",
        "грязи грязь NOUN Case=Loc",
        "в в ADP _",
        "грязи грязь NOUN Case=Loc",
    )
    assert Labeller(lexicon).by_tags(tagged) == "Ру́ки руки гря́зи в грязи́"


@pytest.mark.parametrize("marked", ["два часа́", "24 часа́", "Часа́ через три", "около ча́са", "12 ча́са", "два битых часа"])
def test_a_numeral_gives_the_counting_form(lexicon, marked):
    assert Labeller(lexicon).by_numerals(corpora.bare(marked)) == marked


def test_a_dative_after_a_preposition_of_place_is_the_second_locative(lexicon):
    assert Labeller(lexicon).by_tags(sentence("в в ADP _", "грязи грязь NOUN Case=Dat")) == "в грязи́"


def test_only_a_text_that_writes_yo_is_trusted_for_it(lexicon):
    assert Labeller(lexicon).by_dots("ещё " * 3 + "Все всё").endswith("Все́ всё́")
    assert Labeller(lexicon).by_dots("ещё еще " * 3 + "Все всё").endswith("Все всё")


def test_nothing_of_a_test_poem_is_learnt(lexicon, monkeypatch):
    tokens = [f"{word} _ X _" for word in ["а", "вот", "тайная", "строка", "тут"]]
    monkeypatch.setattr(
        corpora, "poems", lambda test: ["Вот та́йная строка"] if test else ["иное\nвот тайная строка!", "своё"]
    )
    monkeypatch.setattr(corpora, "sentences", lambda _: [sentence(*tokens), sentence(*tokens[:2])])
    monkeypatch.setattr(corpora, "books", lambda _: [])
    monkeypatch.setattr(corpora, "example_sentences", list)
    assert [text for _, _, text, *_ in collect_texts(Labeller(lexicon))] == ["своё", "а вот"]
