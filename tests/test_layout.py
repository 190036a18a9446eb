"""dvc.yaml and the imports say the same thing."""

import pytest

from pipeline.core.params import read_yaml
from tests.imports import ROOT, imported_by, needed_by_command

STAGES = {
    name: stage.get("do", stage)
    for file in [ROOT / "dvc.yaml", *ROOT.glob("stages/*/dvc.yaml")]
    for name, stage in read_yaml(file)["stages"].items()
}


def outputs(stage):
    return [out if isinstance(out, str) else next(iter(out)) for out in stage["outs"]]


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_exactly_the_code_that_it_imports(name):
    paths = [ROOT / dep for dep in STAGES[name]["deps"] if dep.startswith(("stages", "pipeline", "udarenie"))]
    files = {file for path in paths for file in [path, *path.rglob("*.py")] if file.suffix == ".py"}
    declared = {file.relative_to(ROOT).as_posix() for file in files if file.name != "__init__.py"}
    needed = needed_by_command(STAGES[name]["cmd"])
    assert needed <= declared
    assert all(path.startswith("pipeline/core/") for path in declared - needed)


@pytest.mark.parametrize(
    ("check", "guarded"),
    [
        ("params", "claims"),
        ("check_claims", "lexicon"),
        ("check_lexicon", "publish_lexicon"),
        ("check_lexicon", "scrape"),
        ("check_forms", "deduplicate"),
        ("check_readings", "classify"),
        ("check_classes", "syllabify"),
        ("check_words", "datasets"),
        ("check_datasets", "train"),
        ("check_datasets", "guess"),
        ("check_datasets", "publish"),
        ("check_predictions", "evaluate"),
        ("check_lexicon", "guesser"),
        ("check_accentor", "network"),
        ("check_frequencies", "estimate"),
        *(("check_slovene_forms", f"slovene_{stage}") for stage in ("publish", "learners", "network")),
        ("check_slovene_predictions", "slovene_report"),
        *(("check_prominence_words", f"prominence_{stage}") for stage in ("classifiers", "booster")),
        ("check_prominence_predictions", "prominence_report"),
    ],
)
def test_a_check_stands_before_each_stage(check, guarded):
    assert outputs(STAGES[check])[0] in STAGES[guarded]["deps"]


@pytest.mark.parametrize(("package", "above"), [("udarenie", {"pipeline", "stages"}), ("pipeline", {"stages"})])
def test_imports_go_one_way(package, above):
    imported = {name.split(".")[0] for path in (ROOT / package).rglob("*.py") for name in imported_by(path)}
    assert imported
    assert not imported & above


@pytest.mark.parametrize("study", ["slovene", "prominence"])
def test_a_study_sets_off_no_other_pipeline(study):
    own = read_yaml(ROOT / f"stages/{study}/dvc.yaml")["stages"]
    foreign = {out for name, stage in STAGES.items() if name not in own for out in outputs(stage)}
    assert not foreign & {dep for stage in own.values() for dep in stage["deps"]}
