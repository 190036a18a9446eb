import pandas as pd
import pytest

from pipeline.core.errors import PipelineError
from pipeline.paper.corpus.tables import WORDS
from pipeline.paper.estimate.tables import SCORES
from pipeline.paper.marking import Marker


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


def test_missing_networks_are_named(tmp_path):
    with pytest.raises(PipelineError, match="make repro"):
        Marker([], tmp_path)
