from collections import Counter

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.paper.datasets.build import build_dataset, group_members, with_answers
from pipeline.paper.datasets.groups import Group, plan_groups
from pipeline.paper.datasets.settings import DatasetSettings
from pipeline.paper.datasets.splits import split_words
from pipeline.training.splits import TEST, TRAIN, draw_sides, find_families
from tests import toy
from tests.paper.building import words_of

PAPER = [
    "вертел#ве'ртеле,верте'ле",
    "скорость#ско'рости",
    "дочурка#дочу'рка",
    "абажур#абажу'р",
    "артшкола#а`ртшко'ла",
    "автоклуб#а`втоклу'б",
    "диетврач#дие`твра'ч",
]


def split(words, **changes):
    settings = DatasetSettings(**{"seed": 1, "test_share": 0.1, "tuning": False, "layout": "separate"} | changes)
    return split_words(words, settings)


def dataset(group, lines):
    words = words_of(lines)
    return build_dataset(group, group_members(group, with_answers(words, split(words))))


@pytest.mark.parametrize(
    ("kind", "labels"),
    [
        (
            "initial",
            {"вертеле": 0, "скорости": 1, "дочурка": 1, "абажур": 1, "артшкола": 2, "автоклуб": 2, "диетврач": 2},
        ),
        ("one_stress", {"скорости": 1, "дочурка": 2, "абажур": 3}),
        ("two_stress", {"артшкола": 1, "автоклуб": 2, "диетврач": 3}),
        (
            "merged",
            {"вертеле": 0, "скорости": 1, "дочурка": 2, "абажур": 3, "артшкола": 4, "автоклуб": 4, "диетврач": 4},
        ),
    ],
)
def test_the_papers_labels(kind, labels):
    examples = dataset(Group(kind, 3), PAPER).examples.to_pydict()
    assert dict(zip(examples["word"], examples["label"], strict=True)) == labels


def test_the_list_of_stress_pairs():
    labels = dataset(Group("two_stress", 3), PAPER).labels
    assert labels[["label", "first", "second"]].to_numpy().tolist() == [[1, 1, 2], [2, 1, 3], [3, 2, 3]]


def test_syllables_are_numbered_from_one_by_frequency():
    examples, vocabulary, _ = dataset(Group("one_stress", 2), ["мама#ма'ма,ра'ма,ра'ны"])
    assert [tuple(row.values()) for row in vocabulary.to_pylist()] == [("ма", 3, 1), ("ра", 2, 2), ("ны", 1, 3)]
    assert examples["codes"].to_pylist() == [[1, 1], [2, 1], [2, 3]]


def test_the_number_of_networks_in_each_layout():
    assert Counter(group.kind for group in plan_groups("separate")) == {
        "initial": 11,
        "one_stress": 11,
        "two_stress": 10,
    }
    assert (len(plan_groups("merged")), len(plan_groups("padded"))) == (21, 1)


def test_lemmas_that_share_a_spelling_are_one_family():
    families = find_families(pa.chunked_array([[["сталь"], ["сталь", "стать"], ["стать"], ["дом"]]]))
    assert families[0] == families[1] == families[2] != families[3]


def test_splits_follow_their_seed():
    words = words_of(toy.paradigms())
    assert split(words) == split(words) != split(words, seed=2)


def test_tuning_sees_no_test_word():
    words = words_of(toy.paradigms())
    real, tuning = split(words).to_pandas(), split(words, tuning=True).to_pandas()
    reported = (real["split_form"] == "test") | (real["split_lemma"] == "test")
    assert set(tuning.loc[reported, "split_form"]) == set(tuning.loc[reported, "split_lemma"]) == {"none"}
    assert {"train", "test"} <= set(tuning.loc[~reported, "split_lemma"])


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 3)), min_size=1), st.integers(0, 99))
def test_a_unit_stays_on_one_side_and_the_smallest_stratum_gets_both(rows, seed):
    units, strata = np.array(rows).T
    sides = draw_sides(units, strata, 0.1, np.random.default_rng(seed))
    assert len(set(zip(units, sides, strict=True))) == len(set(units))
    smallest = strata == min(np.unique(strata), key=lambda stratum: len(set(units[strata == stratum])))
    assert set(sides[smallest]) == ({TRAIN, TEST} if len(set(units[smallest])) > 1 else {TRAIN})


@pytest.mark.parametrize("twins", [("мыть", "мыться"), ("нести", "нестись"), ("беречь", "беречься")])
def test_a_verb_and_its_twin_in_sya_are_one_family(twins):
    plain, reflexive, *others = find_families(pa.chunked_array([[[lemma] for lemma in (*twins, "ось", "о")]]))
    assert plain == reflexive
    assert len({plain, *others}) == 3
