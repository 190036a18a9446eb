import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import udarenie
from pipeline.core.errors import PipelineError
from pipeline.core.files import read_json
from pipeline.prominence import selection
from pipeline.prominence.booster.features import add_features
from pipeline.prominence.booster.jobs import Boosting, Model
from pipeline.prominence.corpora.rows import Row
from pipeline.prominence.corpora.vote_table import write_votes
from pipeline.prominence.emphasis import rate
from pipeline.prominence.features import GROUPS, Statistics
from pipeline.prominence.report.experiments import Corpus
from pipeline.prominence.settings import PARAMS, BoosterSettings
from pipeline.prominence.ssml import write_ssml
from pipeline.prominence.storage import PATH, load_model
from pipeline.prominence.tables import RANKING, SEMEVAL, VECTORS, WORDS
from pipeline.prominence.terms import PROMINENT
from pipeline.prominence.trial import Trial
from pipeline.workspace import ROOT
from stages.prominence import vectors
from tests.studies import run_study

pytestmark = pytest.mark.xdist_group("prominence")
RUSSIAN = ("очень", "дом лес город стол берег ветер поезд сад".split())
ENGLISH = ("very", "house wood town table shore wind train yard".split())


def test_the_papers_features():
    """Its example: of two adjectives, the one after its noun has the rarer order."""
    rows = [
        (0, 1, "очень", 2, "advmod", 1),
        (0, 2, "хороший", 3, "amod", 0),
        (0, 3, "шар", 0, "root", 0),
        (0, 4, "красный", 3, "amod", 1),
        *((1, at, word, 3, "amod", at == 1) for at, word in [(1, "плохой"), (2, "синий")]),
        (1, 3, "шар", 0, "root", 0),
    ]
    words = pl.DataFrame(rows, ["sentence", "position", "word", "head", "relation", "votes"], orient="row")
    words = words.with_columns(lemma="word", pos=pl.lit("X"), readers=1)
    found = Statistics.learn(words).describe(words).filter(sentence=0).to_dict(as_series=False)
    assert found["order"] == [1, 0.75, 1, 0.25]
    assert (found["class"], found["class_before"]) == ([1, 0.5, 0, 0], [0, 1, 0.5, 0])
    assert (found["class_of_head"], found["class_of_dependents"]) == ([0.5, 0, 0, 0], [0, 1, 0.5, 0])
    assert found["lemma_after"] == ["хороший", "шар", "красный", ""]


def test_the_three_experiments():
    votes = [[2, 0], [1, 1], [0, 0], [0, 0]]
    rows = [(sentence, at, count) for sentence, counts in enumerate(votes) for at, count in enumerate(counts, 1)]
    words = pl.DataFrame(rows, ["sentence", "position", "votes"], orient="row")
    words = words.with_columns(language=pl.lit("ru"), readers=4)
    said = words.select(WORDS.key).with_columns(method=pl.lit("crf"), rule=pl.lit("half"), chance=0.6, threshold=0.5)
    corpus = Corpus.of(words, pl.concat([said.with_columns(tested=1), said.filter(sentence=1).with_columns(tested=0)]))
    found = [[draws[0] for draws in each.scores("crf", "half").values()] for each in (corpus.first, corpus.second)]
    assert found == [[1, 1 / 2, 2 / 3], [1, 1 / 4, 2 / 5]]
    assert corpus.first.top_word("crf", "half", PROMINENT)[0] == 0.5
    assert corpus.third.words["sentence"].to_list() == [1, 1]


def toy_corpus(feature, nouns):
    """Of four readers, three stress the word after the feature. In every tenth sentence, only one does."""
    random = np.random.default_rng(0)
    for number in range(80):
        words = random.choice(nouns, 5).tolist()
        words.insert(at := random.integers(4), feature)
        for place, word in enumerate([*words, "."]):
            yield Row(str(number), word, (place == at + 1) * (3 if number % 10 else 1), 4, pos="X")


@pytest.fixture(scope="module")
def built_study(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("prominence"))
        write_votes(Path("own.tsv"), toy_corpus(*RUSSIAN))
        write_votes(SEMEVAL, toy_corpus(*ENGLISH))
        patch.setattr(vectors, "repository_files", lambda _: [])
        patch.setattr(vectors, "english_vectors", lambda words: vectors.russian_vectors(words).list.head(4))
        patch.setattr(selection, "GROUPS", {name: GROUPS[name] for name in ("word", "neighbours")})
        changes = {"corpus": {"russian": "own.tsv"}, "booster": {"trees": 15, "learning_rate": 0.4, "smallest_leaf": 5}}
        run_study("prominence", changes, given=["prominence_acoustics", "prominence_semeval"])
    return folder


@pytest.fixture
def study(built_study, monkeypatch):
    monkeypatch.chdir(built_study)


def test_the_toy_study(study):
    for found in read_json(Path("reports/prominence/metrics.json")).values():
        scores = found["F1"]["tuned"]
        assert scores.pop("baseline") < 0.5 < 0.9 < min(scores.values())
    assert set(RANKING.polars().filter(pl.col("method") != "baseline", rank=1)["group"]) == {"neighbours"}
    assert "| Russian | Votes of 4 people | 480 | 15% | 80 | 72 | 80 | 8 |" in Path(
        "reports/prominence/README.md"
    ).read_text("utf-8")


def test_no_answer_depends_on_the_labels_of_its_fold(study):
    words = add_features(
        WORDS.polars().join(VECTORS.polars(), WORDS.key, maintain_order="left").filter(language="en"), "en"
    )

    def answers(scrambled):
        reverse = pl.col("votes", "strength").reverse().over("sentence")
        changed = words.update(words.select(pl.when(pl.col("fold") == scrambled).then(reverse)))
        trial = Trial.all_of(changed)[0]
        return [
            selection.Selection("bayes", trial).run()[0].rows(),
            Boosting(trial, BoosterSettings.load(PARAMS)).run().rows(),
        ]

    plain = answers(0)
    assert answers(1) == plain
    assert all(ours != theirs for ours, theirs in zip(answers(2), plain, strict=True))


def test_the_command(study):
    command = [sys.executable, "-m", "pipeline.prominence"]
    text = "Лес, очень бе́рег, дом стол сад.\n\n!".encode("utf-16")
    done = subprocess.run(command, input=text, env={"PYTHONPATH": ROOT}, capture_output=True, check=True)
    rows = [line.split("\t") for line in done.stdout.decode().split("\n")[:-2]]
    assert [word + mark for word, _, mark in rows] == ["Лес", "очень", "бе́рег*", "дом", "стол", "сад"]


def test_each_sentence_has_one_emphasis_and_its_stress(study):
    text = "Лес очень город дом стол сад. Дом сад очень ветер лес стол & <break/>!"
    ssml = write_ssml(text, rate(load_model(), text), udarenie.Accentor(notation="plus"))
    assert ssml.partition(">")[2] == (
        "Лес +очень <emphasis>г+ород</emphasis> дом стол сад. "
        "Дом сад +очень <emphasis>в+етер</emphasis> лес стол &amp; &lt;break/&gt;!</speak>\n"
    )


@settings(max_examples=25)
@given(
    pieces=st.lists(
        st.sampled_from(["дом", "Берег", "7", "<s>", "&amp;", "]]>", ". ", " ", "\n\n", "\0", "-", "\u0301"])
    )
)
def test_the_users_text_stays_text(built_study, pieces):
    text, model = "".join(pieces), Model.model_validate_json((built_study / PATH).read_bytes())
    speak = ElementTree.fromstring(write_ssml(text, rate(model, text), udarenie.Accentor()))
    assert {child.tag.partition("}")[2] for child in speak} <= {"emphasis"}
    assert udarenie.strip("".join(speak.itertext()), yo=False) == udarenie.strip(text.replace("\0", " ").rstrip())


def test_a_missing_model_says_how_to_make_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(PipelineError, match="make prominence"):
        load_model()
