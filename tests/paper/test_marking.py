import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from pipeline import mark
from pipeline.core.errors import PipelineError
from pipeline.core.files import write_json
from pipeline.paper.corpus.tables import CLASSES, WORDS
from pipeline.paper.datasets.groups import STEPS, Group
from pipeline.paper.estimate.tables import SCORES
from pipeline.paper.marking import Marker
from pipeline.paper.networks.inference import weight_shapes
from pipeline.paper.networks.settings import NetworkSettings
from pipeline.paper.networks.storage import save_network
from pipeline.paper.networks.tables import FOLDER, INDEX, network_folder
from pipeline.paper.networks.trainer.design import Answer, Design, Network
from pipeline.workspace import ROOT

LAYOUTS = {
    "separate": {Group("initial", 2): Answer("C1", 0, 0), Group("one_stress", 2): Answer("C1", 2, 0)},
    "merged": {Group("merged", 2): Answer("C1", 2, 0)},
    "padded": {Group("padded", 12): Answer("C1", 2, 0)},
}


def store_networks(root, answers):
    """For each group, a network that knows «ру» and «ка», and always gives one answer."""
    settings = NetworkSettings.load(ROOT / "params.yaml")
    for group, answer in answers.items():
        design = Design(
            syllables=group.syllables, embedding_size=2, settings=settings, answers=[answer], vocabulary=["ру", "ка"]
        )
        weights = [np.ones(shape, np.float32) for shape in weight_shapes(design).values()]
        save_network(Network(design, weights), network_folder(group, root))
    for step in STEPS:
        write_json(root / step / INDEX, {group.name: 2 for group in answers if group.step == step})


def test_the_command_answers_any_word(built):
    text = f"Бата́, «бака» собана — дом вз {'та' * 13} чтобы щюта hello {'та' * 7}"
    assert built.call("pipeline.mark", input=text).splitlines() == [
        "ба́та\tC1\t1",
        "бака́\tC1\t2",
        "со̀ба́на\tC2\t1,2",
        "до́м\tC1\t1",
        "вз\t-\t-\tno vowel",
        f"{'та' * 13}\t-\t-\tmore than 12 vowels",
        "чтобы\tC3\t-\ta function word",
        "щю́та\tC1\t1\tunseen syllables: щю",
        "hello\t-\t-\tnot a Russian word",
        f"{'та' * 7}\t-\t-\tthe dictionary had no such words of 7 syllables",
    ]


def test_the_measured_accuracy_is_the_commands(project):
    words = [row for row in WORDS.arrow().to_pylist() if len(row["syllables"]) > 1 and row["class"] != "C3"]
    right = 0
    for row, verdict in zip(words, Marker([]).mark([row["word"] for row in words]), strict=True):
        stresses = () if row["class"] == "C0" else tuple(sorted(filter(None, row["readings"][0].values())))
        right += verdict[:2] == (row["class"], stresses)
    scores = pd.read_csv(SCORES).query("run == 'full' and task.str.startswith('whole')")
    assert (scores["right"].sum(), scores["words"].sum()) == (right, len(words))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_command_runs_each_layout_without_slow_imports(tmp_path, layout):
    store_networks(tmp_path / FOLDER, LAYOUTS[layout])
    rows = [("без", "C3", [], ["без"]), ("рука", "C1", [(2, 0)], ["рука"])]
    CLASSES.at(tmp_path / CLASSES.path).write(CLASSES.from_rows(rows))
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "pipeline.mark", "рука", "без", "река"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert done.stdout.splitlines() == [
        "рука́\tC1\t2",
        "без\tC3\t-\ta function word",
        "река́\tC1\t2\tunseen syllables: ре",
    ]
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "numpy" in imported
    assert not imported & {"tensorflow", "keras", "pandas", "polars", "pymorphy3", "joblib", "scipy", "sklearn"}


@pytest.mark.parametrize("batch", [1, 2, 5, 100])
def test_batches_keep_every_token_in_its_place(tmp_path, monkeypatch, batch):
    store_networks(tmp_path, LAYOUTS["separate"])
    monkeypatch.setattr(mark, "_TOKENS_AT_ONCE", batch)
    lines = mark.marked_lines("Рука, hand, рука; дом-то рука", Marker([], tmp_path))
    assert [line.split("\t")[0] for line in lines] == ["рука́", "hand", "рука́", "дом-то́", "рука́"]


def test_missing_networks_are_named(tmp_path):
    with pytest.raises(PipelineError, match="make repro"):
        Marker([], tmp_path)


@pytest.mark.parametrize("index", ["", "5", "[5]", '{"initial": 2}'])
def test_a_damaged_index_is_named(tmp_path, index):
    store_networks(tmp_path, LAYOUTS["separate"])
    (tmp_path / "initial" / INDEX).write_text(index, encoding="utf-8")
    with pytest.raises(PipelineError, match="does not hold trained networks"):
        Marker([], tmp_path)
