"""A real `dvc repro` on the toy dictionary, and what people do with it afterwards."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import pytest

from benchmarks.rebuild import output_hashes
from pipeline.core.files import read_json
from pipeline.workspace import ROOT
from tests import toy


def stages_run(log):
    return set(re.findall("Running stage '(.+)'", log))


def assert_fits_a_screen(output):
    assert len(output.splitlines()) <= 30
    assert max(map(len, output.splitlines())) <= 110


def make_recipe(target):
    """The arguments of a target of the Makefile that is one command in .venv/bin."""
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8").replace("\\\n", "").replace("$$", "$")
    return shlex.split(re.search(rf"^{target}:.*\n\t@.venv/bin/(?:python -m )?(.*)", makefile, re.M)[1])


def test_the_run_is_quiet_and_its_metrics_are_the_toys(built):
    metrics = read_json(built.folder / "reports/metrics.json")
    assert metrics["corpus"].items() >= toy.CORPUS.items()
    assert metrics["networks"] == toy.NETWORKS
    assert metrics["P_C1"] > 0.9
    assert (metrics["by_lemma"]["P_C2"], metrics["by_lemma"]["P_C2_95"]) == (None, "too few: n=5")
    assert "lexicon" not in built.log
    assert not re.search("tensorflow|warning|oneDNN", built.log, re.IGNORECASE)
    assert f"P_C1 = {metrics['P_C1']:.4f}" in built.call("pipeline.show")


def test_a_group_of_one_lemma_is_not_measurable_by_lemma(built):
    scores = pd.read_csv(built.folder / "reports/scores.csv").query("task == 'two_stress' and syllables == 12")
    assert dict(zip(scores["run"], scores["words"], strict=True)) == {"full": 4, "form": 1}
    assert "not measurable: one lemma" in (built.folder / "reports/README.md").read_text(encoding="utf-8")


def test_the_reports_pictures_exist(built):
    pictures = re.findall(r"!\[.*]\((.+)\)", (built.folder / "reports/README.md").read_text(encoding="utf-8"))
    assert len(pictures) == 3
    assert all((built.folder / "reports" / name).read_bytes().startswith(b"\x89PNG") for name in pictures)


def test_a_wrong_parameter_loses_nothing(project):
    project.configure({"train.loss": "mes"})
    log = project.call("dvc", "repro", succeeds=False)
    assert "error: params.yaml: train.loss is 'mes': Input should be 'mse' or 'cross_entropy'\n" in log
    project.configure({"compute.jobs": 1})
    assert stages_run(project.call("dvc", "repro")) == {"params"}
    assert stages_run(project.call("dvc", "repro")) == set()


def test_an_experiment_runs_only_what_it_affects_and_can_be_compared(project):
    ran = stages_run(project.call("dvc", "exp", "run", "-S", "epochs.two_stress=[40]", "-S", "frequency.lemmas=4000"))
    after_training = {"check_predictions", "evaluate", "estimate", "report"}
    assert ran == {"params", "frequencies", "check_frequencies", "train@two_stress", *after_training}
    assert_fits_a_screen(difference := project.call("dvc", "metrics", "diff", "--all"))
    assert re.search(r"P_C1_95 +0\.\d+-[01]\.\d+ n=\d+ +0\.\d+-[01]\.\d+ n=\d+", difference)
    assert "table4.P_C1" in project.call("dvc", "metrics", "diff")
    assert_fits_a_screen(shown := project.call(*make_recipe("experiments")))
    assert all(column in shown for column in ("P_C1", "by_lemma.P_C1", "epochs.two_stress", "frequency.lemmas"))
    assert_fits_a_screen(compared := project.call("pipeline.compare"))
    assert re.search(r"end_to_end.form.C1 +(\S+) +\1 +\d+ +\+0.0000 +-\S+ to \+\S+ +unclear", compared)
    experiment = project.call("dvc", "exp", "list", "--name-only").strip()
    named = project.call("pipeline.compare", "HEAD", experiment)
    assert list(map(str.split, named.splitlines()[2:12])) == list(map(str.split, compared.splitlines()[2:12]))
    project.call("dvc", "plots", "diff")
    plots = Path("dvc_plots/index.html").read_text(encoding="utf-8")
    assert all(title in plots for title in ("Accuracy by syllable count", "Learning curves", "Confusions"))
    assert '"rev": "HEAD"' in plots


def test_the_guesser_is_compared_by_one_parameter(project):
    ran = stages_run(project.call("dvc", "exp", "run", "-S", "estimate.model=guesser"))
    assert ran == {
        "params",
        *(f"stages/guesser/dvc.yaml:{name}" for name in ("guesser_inputs", "train_guesser", "guess")),
        "check_predictions",
        "evaluate",
        "estimate",
        "report",
    }
    assert re.search(rf"networks +{toy.NETWORKS} +1 ", project.call("dvc", "metrics", "diff"))
    metrics = read_json(Path("reports/metrics.json"))
    assert min(metrics["end_to_end"]["lemma"]["C1"], metrics["end_to_end"]["form"]["C1"]) > 0.9
    assert "[the guesser]" in Path("reports/README.md").read_text(encoding="utf-8")
    project.call("dvc", "repro", "--single-item", "stages/guesser/dvc.yaml")
    page = Path("reports/guesser.md").read_text(encoding="utf-8")
    assert f"| Guesser, by form | {metrics['P_C1']:.4f} (" in page


def test_the_stages_and_their_state_fit_a_screen(project):
    project.configure({"frequency.lemmas": 4000})
    shutil.rmtree("data/published")
    assert_fits_a_screen(shown := project.call(*make_recipe("stages")))
    rows = {row[0]: row[1:] for row in (re.split("  +", line) for line in shown.splitlines())}
    assert rows["frequencies"] == ["params", "stale: frequency"]
    assert rows["estimate"] == ["check_frequencies, evaluate", "may run again"]
    assert rows["publish"] == ["check_datasets", "not built"]


def test_a_run_that_cannot_be_compared_is_named(project):
    assert "nonesuch is neither a folder" in project.call("pipeline.compare", "nonesuch", succeeds=False)
    shutil.rmtree(".dvc/cache")
    assert "HEAD has no data/evaluation/outcomes.parquet" in project.call("pipeline.compare", succeeds=False)


def test_the_lexicon_is_published_and_can_be_the_source(project):
    disputes = pd.read_parquet("data/published-lexicon/disagreements")
    assert disputes.loc[~disputes["kept"], ["word", "main"]].to_numpy().tolist() == [["бата", 2]]
    assert "license: gpl-3.0" in Path("data/published-lexicon/README.md").read_text(encoding="utf-8")
    before = pd.read_parquet("data/corpus/readings.parquet", columns=["word", "main", "secondary"])
    project.configure({"source.kind": "lexicon"})
    Path("data/lexicon/lexicon.parquet").unlink()
    project.call("dvc", "repro", "deduplicate")
    assert read_json(Path("data/corpus/origin.json"))["source"]["licence"] == "gpl-3.0"
    after = pd.read_parquet("data/corpus/readings.parquet", columns=list(before))
    pd.testing.assert_frame_equal(after[after["word"].isin(before["word"])].reset_index(drop=True), before)


def edit(folders, change):
    for path in (path for folder in folders for path in Path(folder).rglob("*.py")):
        path.write_text(change(path.read_text(encoding="utf-8")), encoding="utf-8")


def test_a_comment_a_rename_and_a_new_format_retrain_nothing(project, built):
    edit(["udarenie", "pipeline/core"], lambda code: f"{code}# A comment.\n")
    for name in ("ALPHABET", "PipelineError", "progress", "encode"):
        imports = rf"import .*\b{name}\b|(?:def|class) {name}\b|^{name} ="
        edit(
            ["udarenie", "pipeline", "stages"],
            lambda code, name=name, imports=imports: (
                re.sub(rf"(?<![.\w]){name}\b", f"{name}_renamed", code) if re.search(imports, code, re.M) else code
            ),
        )
    Path("udarenie/formats/documents/new.py").write_text('"""A new format."""\n', encoding="utf-8")
    ran = stages_run(project.call("dvc", "repro", "train"))
    assert {"scrape", "datasets", "inputs"} <= ran
    assert not {stage for stage in ran if stage.startswith("train")}
    assert output_hashes(project.folder) == output_hashes(built.folder)


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [("requirements.lock", r"(tensorflow(?:-cpu)?==)", r"\g<1>1"), ("udarenie/text/letters.py", '"абв', '"бав')],
)
def test_a_new_library_or_a_real_change_reaches_training(project, path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    Path(path).write_text(re.sub(old, new, text), encoding="utf-8")
    project.call("dvc", "repro", "--single-item", "inputs")
    assert "data/inputs/initial" in project.call("dvc", "status", "train@initial")


def test_after_a_kill_the_next_run_gives_the_same_outputs(project, built):
    command = [sys.executable, "-m", "dvc", "repro", "--force", "--single-item", "datasets"]
    marker = Path("data/datasets/initial/initial_02/examples.parquet")
    marker.unlink()
    with subprocess.Popen(command, env=project.environment(), start_new_session=True) as process:
        while not marker.exists() and process.poll() is None:
            time.sleep(0.002)
        os.killpg(process.pid, signal.SIGKILL)
    project.call("dvc", "repro", "--no-run-cache")
    assert output_hashes(project.folder) == output_hashes(built.folder)


def test_training_again_gives_the_same_bytes_on_any_number_of_processes(project, built):
    project.configure({"compute.jobs": 1})
    project.call("dvc", "repro", "--force", "--single-item", "train@two_stress")
    assert output_hashes(project.folder) == output_hashes(built.folder)


def test_another_clone_can_pull_and_get_the_datasets(project, tmp_path):
    project.call("dvc", "remote", "add", "--default", "store", str(tmp_path / "remote"))
    project.git("commit", "--all", "--message", "Add a remote")
    project.call("dvc", "push")
    project.git("clone", ".", str(clone := tmp_path / "clone"))
    project.call("dvc", "--cd", str(clone), "pull", "dvc.yaml")
    project.call("dvc", "get", f"file://{clone}", "data/published", "--out", str(tmp_path / "got"))
    sums = Path("data/published/SHA256SUMS").read_bytes()
    assert (clone / "data/published/SHA256SUMS").read_bytes() == (tmp_path / "got/SHA256SUMS").read_bytes() == sums
