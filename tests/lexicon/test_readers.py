import gzip
import os
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.core.errors import PipelineError
from pipeline.lexicon.claims import collect_claims
from pipeline.lexicon.readers import giellalt
from pipeline.lexicon.readers.aot import read_aot
from pipeline.lexicon.readers.giellalt import read_giellalt
from pipeline.lexicon.readers.lists import read_balamoote, read_festvox
from pipeline.lexicon.readers.transducer import Arc, Graph
from pipeline.lexicon.readers.wiktionary import read_wiktionary
from tests.toy_sources import TAG_TABLE, aot, transducer, wiktionary


def analyses(rows):
    return set(rows.select("lemma", "marked", "upos", "feats").rows())


def test_giellalt_gives_universal_tags_and_no_digits_or_latin():
    pairs = [
        ("лес¹+N+Msc+Inan+Sg+Loc2", "лесу́"),
        ("Иван+N+Prop+Sem/Ant+Sg+Nom", "Ива́н"),
        ("читать+V+Impf+TV+PrsAct+Adv", "чита́я"),
        ("читать+V+Impf+Prs+Sg1", "чита́ю"),
        ("читать+V+PstPss+Pl+Pred", "чи́таны"),
        ("читать+V+Der+Der/PstPss+A+Pl+Pred", "чи́таны"),
        ("5+Num", "5"),
        ("cd+N", "cd"),
    ]
    rows = read_giellalt(transducer(pairs), [])
    assert analyses(rows) == {
        ("лес", "лесу́", "NOUN", "Animacy=Inan|Case=Loc|Gender=Masc|Number=Sing|Variant=Second"),
        ("Иван", "Ива́н", "PROPN", "Case=Nom|NameType=Giv|Number=Sing"),
        ("читать", "чита́я", "VERB", "Aspect=Imp|Tense=Pres|VerbForm=Conv"),
        ("читать", "чита́ю", "VERB", "Aspect=Imp|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin"),
        ("читать", "чи́таны", "VERB", "Number=Plur|Tense=Past|Variant=Short|VerbForm=Part|Voice=Pass"),
    }
    assert rows["copies"].sum() == 6


@given(st.sets(st.tuples(*[st.text("абвгё", min_size=1, max_size=6)] * 2), min_size=1, max_size=12))
def test_every_path_of_a_transducer_is_read_once(pairs):
    rows = read_giellalt(transducer((f"{lemma}+Adv", form) for lemma, form in pairs), [])
    assert sorted(rows.select("lemma", "marked").rows()) == sorted(pairs)


def test_of_endless_compounds_only_those_in_use_are_read(monkeypatch):
    arcs = {state: [Arc(letter, letter, state + 1) for letter in "аб"] for state in range(60)}
    graph = Graph(arcs | {60: [Arc("+A", "", 61)], 61: []}, {61})
    monkeypatch.setattr(giellalt, "read_graph", lambda *_: graph)
    lemmas = read_giellalt(transducer([]), ["аб" * 30])["lemma"]
    assert sorted(lemmas) == ["аб" * 29 + ending for ending in ("аа", "аб", "ба", "бб")]


def test_aot_counts_vowels_from_the_end():
    paradigms = [
        ("берег", "-", [("бе́рег", "аа"), ("берегу́", "Эх")]),
        ("", "Уы", [("ивано́в", "аа"), ("иванова", "аб")]),
        ("зделано", "Ух", [("зде́лано", "яа")]),
    ]
    rows = read_aot(aot(paradigms), TAG_TABLE.encode())
    assert analyses(rows.filter(fault="")) == {
        ("берег", "бе́рег", "NOUN", "Case=Nom|Gender=Masc|Number=Sing"),
        ("берег", "берегу́", "NOUN", "Case=Loc|Gender=Masc|Number=Sing|Variant=Second"),
        ("иванов", "ивано́в", "PROPN", "Animacy=Anim|Case=Nom|Gender=Masc|NameType=Sur|Number=Sing"),
        ("иванов", "иванова", "PROPN", "Animacy=Anim|Case=Gen|Gender=Masc|NameType=Sur|Number=Sing"),
    }
    rejects = collect_claims(rows, 1).rejects.select("text", "reason").rows()
    assert sorted(rejects) == [("зде́лано", "listed as a misspelling"), ("иванова", "no stress mark")]


def test_wiktionary_joins_pages_to_their_lemmas():
    entries = [
        ("пот", "по́том", "instrumental singular"),
        ("потом", "по́том", "canonical"),
        ("потом", "пото́м", "canonical"),
        ("читать", "чита́ющий", "active participle present"),
        ("читающий", "чита́ющих", "genitive plural"),
        ("пот", "по́тный", "adjective"),
        ("рыба-кит", "ры́бу-кита́", "accusative"),
        ("пот", "по́тъ", "dated nominative"),
        ("друг", "подру́га", "feminine"),
        ("система брайля", "и́", "error-unrecognized-form"),
    ]
    rows = read_wiktionary(*wiktionary(entries, {"пот": ["NOUN"], "потом": ["ADV"], "читать": ["VERB"]}))
    assert analyses(rows.filter(fault="")) == {
        ("пот", "по́том", "NOUN", "Case=Ins|Number=Sing"),
        ("потом", "пото́м", "ADV", ""),
        ("читать", "чита́ющий", "VERB", "Tense=Pres|VerbForm=Part"),
        ("читать", "чита́ющих", "VERB", "Case=Gen|Number=Plur|VerbForm=Part"),
        ("потный", "по́тный", "X", ""),
        ("подруга", "подру́га", "X", ""),
        ("и", "и́", "X", ""),
        ("рыба-кит", "ры́бу-кита́", "X", "Case=Acc"),
    }


def test_the_lists_names_are_filed_under_their_nominatives():
    lines = {"namebase.gz": "_клинтон=кли'нтон\n_клинтона=кли'нтона\n", "yodef.gz": "_елками=ё'лками\n"}
    assert analyses(read_balamoote({name: gzip.compress(text.encode()) for name, text in lines.items()})) == {
        ("клинтон", "кли́нтон", "PROPN", ""),
        ("клинтон", "кли́нтона", "PROPN", ""),
        ("ёлка", "ё́лками", "X", ""),
    }
    dictionary = '("абажур" n (3))\n("аксенов" surname (2) fix_yo)\n("аксеновым" surname (2) fix_yo)'
    assert analyses(read_festvox(dictionary.encode())) == {
        ("аксёнов", "аксё́нов", "PROPN", ""),
        ("аксёнов", "аксё́новым", "PROPN", ""),
    }


def test_a_pickle_that_would_run_code_is_refused():
    with pytest.raises(PipelineError, match="getcwd"):
        read_wiktionary(pickle.dumps({}), pickle.dumps(os.getcwd))
