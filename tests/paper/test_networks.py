from dataclasses import replace

import numpy as np
import pytest

from pipeline.core.errors import PipelineError
from pipeline.paper.datasets.groups import plan_groups
from pipeline.paper.datasets.tables import UNKNOWN
from pipeline.paper.estimate.paper import TABLE_3
from pipeline.paper.networks.inputs import letter_numbers
from pipeline.paper.networks.settings import NetworkSettings, TrainSettings
from pipeline.paper.networks.storage import load_network, save_network
from pipeline.paper.networks.trainer.architecture import build_model
from pipeline.paper.networks.trainer.design import Answer, Design, Network
from pipeline.paper.networks.trainer.fit import fit
from pipeline.paper.networks.trainer.job import Job
from pipeline.paper.networks.trainer.train import Task, choose_embeddings
from pipeline.workspace import ROOT

NETWORK, TRAIN = NetworkSettings.load(ROOT / "params.yaml"), TrainSettings.load(ROOT / "params.yaml")
ROWS = np.arange(400)


def design(syllables=2, vocabulary=20, **changes):
    return Design(
        syllables=syllables,
        embedding_size=8,
        settings=NETWORK.model_copy(update=changes),
        answers=[Answer("C1", 1, 0), Answer("C1", 2, 0)],
        vocabulary=["б" * (code % 5) + "вгджз"[code // 5 % 5] + "а" for code in range(vocabulary)],
    )


def job(loss="mse", **changes):
    """The answer is told by the second syllable."""
    codes = np.random.default_rng(0).integers(1, 21, (len(ROWS), 2), np.int32)
    settings = TRAIN.model_copy(update={"loss": loss})
    made, targets = design(**changes), (codes[:, 1] % 5 > 1).astype(int)
    letters = letter_numbers(["", *made.vocabulary, ""]) / 33
    return Job(made, settings, 8, codes, targets, ROWS >= 80, ROWS < 80, letters, UNKNOWN)


def test_all_32_networks_have_the_papers_structure():
    for group in plan_groups("separate"):
        vocabulary = TABLE_3.at[group.syllables, group.kind]
        model = build_model(design(group.syllables, vocabulary), letters=None)
        expected = ["Embedding", *["GRU"] * int(vocabulary >= 2000), "Flatten", "Dropout", "Dense", "Dense"]
        assert [type(layer).__name__ for layer in model.layers] == expected
        assert [layer.activation.__name__ for layer in model.layers[-2:]] == ["relu", "softmax"]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"sequence_from_vocabulary": 0},
        {"sequence_from_vocabulary": 0, "sequence_layer": "conv1d"},
        {"input": "letters"},
        {"loss": "cross_entropy"},
    ],
    ids=str,
)
def test_each_design_learns(changes):
    task = job(**changes)
    assert np.mean(fit(task).answers == task.targets[task.test]) > 0.9


def test_the_papers_letter_numbers():
    assert letter_numbers(["кон", "церт"]).tolist() == [[12, 16, 15, 0], [24, 6, 18, 20]]


def test_the_code_for_unseen_syllables_is_trained_and_stands_in_for_them():
    """Rare syllables all have one answer, so an unseen one should get it too."""
    task = job(vocabulary=500)
    codes, rare = task.codes.copy(), ROWS % 3 == 0
    codes[rare, 1] = 21 + ROWS[rare]
    task = replace(task, codes=codes, targets=rare.astype(int))
    trained = fit(task)
    assert trained.answers[rare[task.test]].all()
    never_shown = fit(replace(task, settings=TRAIN.model_copy(update={"forgetting": 0})))
    assert np.abs(trained.weights[0][UNKNOWN] - never_shown.weights[0][UNKNOWN]).max() > 0.02


def test_test_words_do_not_reach_training():
    task = job()
    other = replace(task, targets=np.where(task.test, 1 - task.targets, task.targets))
    assert all(map(np.array_equal, fit(task).weights, fit(other).weights))


def test_the_embedding_size_is_chosen_on_words_that_are_never_reported():
    full = job(vocabulary=20)
    full = replace(
        full, targets=(full.codes % 2).sum(axis=1) % 2, epochs=1, settings=TRAIN.model_copy(update={"min_steps": 48})
    )
    held_out = {"form": ROWS < 40, "lemma": ROWS >= 360}
    task = Task(full, held_out)
    tuning = task.tuning_job()
    assert np.array_equal(tuning.train ^ tuning.test, (ROWS >= 40) & (ROWS < 360))
    assert choose_embeddings({"group": task}, [1, 64])["group"].full.design.embedding_size == 64


def test_a_stored_network_has_the_same_bytes_each_time_and_damage_is_named(tmp_path):
    network = Network(design(), build_model(design(), letters=None).get_weights())
    save_network(network, tmp_path / "a")
    save_network(load_network(tmp_path / "a"), tmp_path / "b")
    for name in ("design.json", "weights.npz"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
    (tmp_path / "a/weights.npz").write_bytes(b"PK\3\4")
    with pytest.raises(PipelineError, match="damaged"):
        load_network(tmp_path / "a")
