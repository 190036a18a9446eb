"""The folders, the imports, the dvc.yaml files and their locks all say the same thing."""

from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import PurePosixPath

import pytest
from dvc.repo import Repo

from pipeline.core.params import read_yaml
from tests.imports import PLUMBING, ROOT, imported_by, needed_by_command, stage_file

PIPELINES = [ROOT / "dvc.yaml", *sorted(ROOT.glob("stages/*/dvc.yaml"))]
STAGES = {
    f"{'paper' if file.parent == ROOT else file.parent.name}:{name}": stage.get("do", stage)
    for file in PIPELINES
    for name, stage in read_yaml(file)["stages"].items()
}
TRAINING = [
    *("paper:train", "guesser:train_guesser", "accentor:train_guesser", "accentor:network"),
    *("slovene:slovene_learners", "slovene:slovene_train", "slovene:slovene_train_model"),
    *("prominence:prominence_classifiers", "prominence:prominence_booster"),
]
PRODUCTS = {"paper", "lexicon", "accentor", "slovene", "prominence"}
BELOW = {"core": set(), "sources": {"core"}, "training": {"core"}} | dict.fromkeys(
    PRODUCTS, frozenset({"core", "sources", "training"})
)


def sources(*paths):
    files = (file for path in paths for file in [ROOT / path, *(ROOT / path).rglob("*.py")] if file.suffix == ".py")
    return {file.relative_to(ROOT).as_posix() for file in files}


def outputs(stage):
    return [out if isinstance(out, str) else next(iter(out)) for out in stage["outs"]]


def code_of(stage):
    return sources(*(dep for dep in stage["deps"] if dep.startswith(("stages", "pipeline", "udarenie"))))


@pytest.mark.parametrize(("package", "above"), [("udarenie", ("pipeline", "stages")), ("pipeline", ("stages",))])
def test_imports_go_down(package, above):
    imported = set().union(*map(imported_by, sources(package)))
    assert imported
    assert not [file for file in imported if file.startswith(above)]


@pytest.mark.parametrize("folder", sorted(BELOW))
def test_a_product_reaches_another_only_through_its_tables(folder):
    imported = set().union(*map(imported_by, sources(f"pipeline/{folder}")))
    tables = {f"pipeline/{product}/tables.py" for product in PRODUCTS if folder in PRODUCTS}
    assert {file.split("/")[1] for file in imported - tables if file.startswith("pipeline/")} <= {
        folder,
        *BELOW[folder],
    }


def test_every_folder_of_the_pipeline_is_a_product_or_stands_under_them():
    assert {path.parent.name for path in ROOT.glob("pipeline/*/__init__.py")} == set(BELOW)


def test_no_files_or_folders_import_each_other_in_a_circle():
    """An import counts between the two things, files or folders, that lie side by side where their paths part."""
    needs = defaultdict(set)
    for file in sources("udarenie", "pipeline", "stages"):
        for imported in imported_by(file):
            paths = ([*reversed(PurePosixPath(each).parents), PurePosixPath(each)] for each in (file, imported))
            own, other = next((pair for pair in zip(*paths, strict=False) if pair[0] != pair[1]), (None, None))
            if own and other.name != "__init__.py":
                needs[own].add(other)
    assert len(list(TopologicalSorter(needs).static_order())) > 100


@pytest.mark.parametrize("name", sorted(STAGES.keys() - TRAINING))
def test_a_cheap_stage_depends_on_all_the_code_and_libraries_that_it_imports(name):
    assert needed_by_command(STAGES[name]["cmd"]) <= code_of(STAGES[name])
    assert "requirements.lock" in STAGES[name]["deps"]


@pytest.mark.parametrize("name", TRAINING)
def test_training_depends_on_arrays_and_on_a_trainer_that_needs_nothing_else(name):
    """So no edit of udarenie/ or pipeline/core, not even a rename, can touch what it depends on."""
    stage = STAGES[name]
    trainer = code_of(stage)
    assert trainer & imported_by(stage_file(stage["cmd"]))
    assert not [file for file in trainer if file.startswith(("udarenie/", "pipeline/core/", "stages/"))]
    outside = set().union(*map(imported_by, trainer)) - trainer - PLUMBING - {"pipeline/training/inputs.py"}
    assert all(file.startswith("pipeline/") and file.endswith("/settings.py") for file in outside), outside
    assert len([dep for dep in stage["deps"] if not dep.startswith("pipeline/")]) == 1


def test_no_other_stage_trains():
    learners = {
        "pipeline/training/backend.py",
        "pipeline/slovene/learners/trainer/learners.py",
        "pipeline/prominence/selection.py",
    }
    assert {name for name, stage in STAGES.items() if learners & needed_by_command(stage["cmd"])} <= set(TRAINING)


def test_the_study_that_uses_the_librarys_model_depends_on_it():
    assert "udarenie/model" in STAGES["prominence:prominence_acoustics"]["deps"]
    assert not [out for stage in STAGES.values() for out in outputs(stage) if out.startswith("udarenie")]


@pytest.mark.parametrize(
    ("check", "guarded"),
    [
        ("paper:params", "paper:scrape"),
        ("paper:check_forms", "paper:deduplicate"),
        ("paper:check_readings", "paper:classify"),
        ("paper:check_classes", "paper:syllabify"),
        ("paper:check_words", "paper:datasets"),
        *(("paper:check_datasets", f"paper:{stage}") for stage in ("inputs", "publish")),
        ("paper:check_datasets", "guesser:guesser_inputs"),
        ("guesser:check_guesses", "guesser:guesser_report"),
        ("paper:check_predictions", "paper:evaluate"),
        ("paper:check_frequencies", "paper:estimate"),
        ("lexicon:check_claims", "lexicon:lexicon"),
        *(("lexicon:check_lexicon", f"lexicon:{stage}_lexicon") for stage in ("publish", "offer")),
        ("lexicon:check_lexicon", "accentor:guesser_inputs"),
        ("accentor:check_accentor", "accentor:corpus"),
        *(("slovene:check_slovene_forms", f"slovene:slovene_{stage}") for stage in ("publish", "inputs")),
        ("slovene:check_slovene_predictions", "slovene:slovene_report"),
        ("prominence:check_prominence_words", "prominence:prominence_inputs"),
        ("prominence:check_prominence_predictions", "prominence:prominence_report"),
    ],
)
def test_a_check_stands_before_each_stage(check, guarded):
    assert outputs(STAGES[check])[0] in STAGES[guarded]["deps"]


@pytest.mark.parametrize("product", sorted(PRODUCTS - {"accentor"}))
def test_a_pipeline_sets_off_no_other(product):
    own = [stage for name, stage in STAGES.items() if name.startswith(f"{product}:")]
    foreign = {out for stage in STAGES.values() if stage not in own for out in outputs(stage)}
    assert not foreign & {dep for stage in own for dep in stage["deps"]}


def test_no_committed_lock_is_stale():
    """If this fails, run `dvc repro -P` and commit the locks. A clone has no built data, so that may be missing."""
    with Repo(str(ROOT), config={"core": {"no_scm": True}}) as repo:
        status = repo.status()
    stale = defaultdict(list)
    for stage, changes in status.items():
        for change in changes:
            paths = [change] if isinstance(change, str) else [path for found in change.values() for path in found]
            stale[stage] += [path for path in paths if not is_built(path)]
    assert not {stage: paths for stage, paths in stale.items() if paths}


def is_built(path):
    kept = ("data/sources.yaml", "data/example.tsv", "data/manifests", "data/dictionaries/zaliznyak")
    return path.removeprefix(f"{ROOT}/").startswith("data/") and not path.endswith(kept)


def test_each_lock_was_built_from_the_data_that_the_others_record():
    stages = [stage for file in PIPELINES for stage in read_yaml(file.with_suffix(".lock"))["stages"].values()]
    built = {out["path"]: out["md5"] for stage in stages for out in stage["outs"]}
    used = {(dep["path"], dep["md5"]) for stage in stages for dep in stage["deps"] if dep["path"] in built}
    assert len(used) > 50
    assert not {path for path, md5 in used if built[path] != md5}
