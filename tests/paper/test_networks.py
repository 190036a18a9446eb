from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.core.errors import PipelineError
from pipeline.paper.datasets.groups import plan_groups
from pipeline.paper.datasets.tables import UNKNOWN
from pipeline.paper.estimate.paper import TABLE_3
from pipeline.paper.networks.inference import encode, probabilities, weight_shapes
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


@pytest.mark.parametrize("source", ["codes", "letters"])
@pytest.mark.parametrize(
    ("layer", "from_vocabulary"), [("gru", 20), ("conv1d", 20), ("gru", 21)], ids=["gru", "conv1d", "none"]
)
@pytest.mark.parametrize(("syllables", "answers"), [(2, 3), (5, 7), (12, 79)], ids=["separate", "merged", "padded"])
def test_numpy_gives_the_probabilities_that_keras_does(tmp_path, source, layer, from_vocabulary, syllables, answers):
    made = design(syllables, input=source, sequence_layer=layer, sequence_from_vocabulary=from_vocabulary)
    made.answers = [Answer("C1", first, 0) for first in range(answers)]
    model = build_model(made, letter_numbers(["", *made.vocabulary, ""]) / 33)
    random = np.random.default_rng(0)
    embedding, *others = (random.normal(size=array.shape) for array in model.get_weights())
    # Scaled so that no layer saturates, which would hide a fault before it.
    model.set_weights([embedding, *(array * 1.5 / np.sqrt(array.size / array.shape[-1] + 8) for array in others)])
    save_network(Network(made, model.get_weights()), tmp_path)

    codes = random.integers(UNKNOWN, made.padding, (300, syllables), np.int32, endpoint=True)
    expected = model(codes).numpy()
    assert expected.std(axis=0).max() > 0.01
    np.testing.assert_allclose(probabilities(load_network(tmp_path), codes), expected, rtol=1e-3, atol=1e-6)


def test_unseen_syllables_and_padding_have_their_own_codes():
    made = design(syllables=3, vocabulary=2)
    assert encode(made, [["бва", "щю", "ва"], ["ва", "бва"]]).tolist() == [[2, UNKNOWN, 1], [1, 2, 3]]


def small_network():
    made = design(vocabulary=2, dense_units=2)
    return Network(made, [np.ones(shape, np.float32) for shape in weight_shapes(made).values()])


def test_a_stored_network_has_the_same_bytes_each_time(tmp_path):
    save_network(small_network(), tmp_path / "a")
    save_network(load_network(tmp_path / "a"), tmp_path / "b")
    for name in ("design.json", "weights.npz"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()


def test_a_network_of_the_first_format_still_runs(tmp_path):
    """Written as 0.3.0 wrote it. Its one hidden unit is on when the second syllable is «ка»."""
    (tmp_path / "design.json").write_text(
        '{"format":1,"syllables":2,"embedding_size":1,"settings":{"input":"codes","embedding_sizes":[1],'
        '"sequence_layer":"gru","sequence_from_vocabulary":2000,"sequence_units":64,"dense_units":1,"dropout":0.1},'
        '"answers":[["C1",1,0],["C1",2,0]],"vocabulary":["ба","ка"]}',
        encoding="utf-8",
    )
    weights = [[[0], [0], [1], [0]], [[0], [1]], [0], [[0, 2]], [1, 0]]
    np.savez(tmp_path / "weights.npz", *map(np.float32, weights))
    network = load_network(tmp_path)
    codes = encode(network.design, [["ка", "ба"], ["ба", "ка"]])
    np.testing.assert_allclose(probabilities(network, codes), [[0.731, 0.269], [0.269, 0.731]], atol=1e-3)


@pytest.mark.parametrize("name", ["design.json", "weights.npz"])
@pytest.mark.parametrize("content", [None, b"", b"PK\3\4", b"{}"])
def test_a_missing_or_damaged_file_is_named(tmp_path, name, content):
    save_network(small_network(), tmp_path)
    (tmp_path / name).unlink()
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(PipelineError, match=f"{name} is missing or damaged"):
        load_network(tmp_path)


@given(st.data())
def test_a_changed_byte_of_the_weights_is_harmless_or_named(tmp_path_factory, data):
    network, folder = small_network(), tmp_path_factory.mktemp("network")
    save_network(network, folder)
    stored = bytearray((folder / "weights.npz").read_bytes())
    stored[data.draw(st.integers(0, len(stored) - 1))] ^= data.draw(st.integers(1, 255))
    (folder / "weights.npz").write_bytes(stored)
    with suppress(PipelineError):
        np.testing.assert_equal(load_network(folder).weights, network.weights)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda weights: weights[:-1], "does not fit the design.json"),
        (lambda weights: [weights[0][1:], *weights[1:]], "does not fit the design.json"),
        (lambda weights: [array * np.nan for array in weights], "not numbers"),
    ],
    ids=["an array short", "another vocabulary", "NaN"],
)
def test_weights_that_cannot_run_are_named(tmp_path, change, message):
    network = small_network()
    save_network(Network(network.design, change(network.weights)), tmp_path)
    with pytest.raises(PipelineError, match=message):
        load_network(tmp_path)
