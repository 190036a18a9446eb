"""The accentor's stages in small: a model is really built from a toy lexicon and toy texts, and then used."""

import importlib
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest

from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.settings import NetworkSettings
from pipeline.accentor.context.trainer.architecture import build_model, named_weights
from pipeline.accentor.context.trainer.inputs import Inputs
from pipeline.accentor.context.training_inputs import window_reader
from pipeline.accentor.release import release
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import CORPUS, FOLDER, MODEL, NETWORK_INPUTS, TEXTS
from pipeline.accentor.texts import corpora
from pipeline.core.errors import PipelineError
from pipeline.core.files import read_json, sha256, write_json
from pipeline.lexicon.tables import LEXICON
from pipeline.training.backend import session
from pipeline.training.inputs import read_folder
from tests.accentor import toy
from tests.studies import run_study
from udarenie import Accentor
from udarenie.context.model import encode
from udarenie.context.window import look_around, number_lines
from udarenie.model import archives
from udarenie.text.notation import bare

pytestmark = pytest.mark.xdist_group("accentor")
SCHEDULE = {"batch_size": 64, "learning_rate": 0.003, "table_learning_rate": 0.1, "weight_decay": 0.02}
SMALL = {
    "guesser": {
        "runs": 500,
        "dense_units": 8,
        "gru_units": 4,
        "schedule": SCHEDULE | {"steps": 20},
        "test_share": 0.2,
        "calibration_share": 0.2,
    },
    "network": {"hidden_units": 32, "thinning": 0.05, "schedule": SCHEDULE | {"steps": 300}},
}
REPORT = Path("reports/accentor/context.json")


@pytest.fixture(scope="module")
def toy_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("accentor")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setattr(corpora, "repository_files", toy.write_sources(folder / "sources").get)
        LEXICON.write(toy.lexicon())
        write_json(Path("reports/checks/lexicon.json"), [])
        run_study("accentor", SMALL)
        yield folder


@pytest.fixture(autouse=True)
def own_copy(toy_build, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(toy_build, tmp_path / "build"))


def run(*stages):
    for stage in stages:
        importlib.import_module(f"stages.accentor.{stage}").main()


def hashes(folder):
    return {path.relative_to(folder): sha256(path) for path in folder.rglob("*") if path.is_file()}


def swap_labels(held_out):
    """Give the poems on one side of the split the wrong reading of ноги."""
    chosen = (pl.col("dev") == held_out) & (pl.col("source") == "rifma")
    swapped = pl.col("text").str.replace_many({"ноги́": "но́ги", "но́ги": "ноги́"})
    TEXTS.write(TEXTS.polars().with_columns(text=pl.when(chosen).then(swapped).otherwise("text")))


def test_plain_text_teaches_a_homograph_that_is_never_labelled():
    assert Accentor(model=MODEL).mark("нет руки. вот руки.") == "нет руки́. вот ру́ки."


def test_a_compound_with_one_stress_gets_its_other_half_marked():
    assert Accentor(model=MODEL).mark("лесе-бавета") == "ле́се-бавета́"


def test_the_context_model_records_its_lexicon():
    recorded = archives.read_arrays(MODEL / archives.CONTEXT)["lexicon_checksum"]
    assert recorded == archives.checksum(MODEL / archives.LEXICON)


@pytest.mark.parametrize("held_out", [True, False])
def test_the_network_is_given_labels_unless_they_are_held_out(held_out):
    labels, given = Corpus.read(CORPUS).labels, hashes(NETWORK_INPUTS)
    swap_labels(held_out)
    run("corpus")
    assert (Corpus.read(CORPUS).labels != labels).any()
    assert (hashes(NETWORK_INPUTS) == given) == held_out


def test_held_out_labels_are_scored_by_priors_that_have_not_seen_them(monkeypatch):
    stage, fitted = importlib.import_module("stages.accentor.context"), []
    score = stage.score
    monkeypatch.setattr(stage, "score", lambda trial, *rest: fitted.append(trial) or score(trial, *rest))
    run("context")
    before, released = read_json(REPORT)["held_out"]["rifma"], sha256(MODEL / archives.CONTEXT)
    swap_labels(held_out=True)
    run("corpus", "context")
    np.testing.assert_equal(*fitted)
    after = read_json(REPORT)["held_out"]["rifma"]
    assert (before["homographs"], before["errors"], after["errors"]) == (16, 0, 16)
    assert sha256(MODEL / archives.CONTEXT) != released, "they are put back for the released model"


def test_nothing_of_a_test_poem_is_learnt():
    texts = TEXTS.polars()
    assert not [text for text in texts["text"] if "тайны" in bare(text)]
    assert len(texts.filter(source="rifma")) == 50 - 10 - 1
    assert len(texts.filter(pl.col("source").is_in(corpora.TREEBANKS))) == len(toy.STEMS) / 6


def test_the_cheap_stages_write_the_same_bytes_again():
    before = hashes(FOLDER), hashes(REPORT.parent)
    run("guesser_inputs", "guesser", "texts", "pack", "corpus", "context")
    assert (hashes(FOLDER), hashes(REPORT.parent)) == before


def test_a_change_in_how_windows_are_cut_changes_what_training_depends_on(monkeypatch):
    before = hashes(NETWORK_INPUTS)
    monkeypatch.setattr(
        "pipeline.accentor.context.training_inputs.look_around",
        lambda codes, lines, places: look_around(codes, 0 * lines, places),
    )
    run("corpus")
    assert hashes(NETWORK_INPUTS) != before


def test_the_library_gives_the_vectors_of_keras():
    stored, codes, places = read_folder(NETWORK_INPUTS), Corpus.read(CORPUS).codes, np.arange(10, 200)
    inputs, lines = Inputs.of(stored), number_lines(codes)
    window = [part.astype(np.int32) for part in window_reader(stored["window_codes"])(lines, places)]
    with session():
        model, random = build_model(inputs, NetworkSettings.load(PARAMS)), np.random.default_rng(0)
        model.set_weights([random.normal(0, 0.1, weight.shape) for weight in model.get_weights()])
        theirs = model.predict_on_batch([*window, *np.zeros((2, len(places)), np.int32)])[0]
    ours = encode(named_weights(model, list(inputs.table_rows)), look_around(codes, lines, places))
    np.testing.assert_allclose(ours, theirs, atol=1e-4)


@pytest.fixture
def package(tmp_path):
    (folder := tmp_path / "package").mkdir()
    for name in (archives.LEXICON, archives.CONTEXT, archives.GUESSER, "NOTICE"):
        (folder / name).write_text("old")
    return folder


def test_a_release_replaces_the_archives_and_nothing_else(package):
    before = hashes(package)
    release(MODEL, package)
    assert hashes(package) == before | hashes(MODEL) != before


@pytest.mark.parametrize("name", [archives.LEXICON, archives.CONTEXT, archives.GUESSER])
@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"PK")], ids=["missing", "damaged"])
def test_a_model_that_does_not_load_is_not_released(package, name, spoil):
    before = hashes(package)
    spoil(MODEL / name)
    with pytest.raises(PipelineError, match=name):
        release(MODEL, package)
    assert hashes(package) == before


def test_a_release_that_cannot_copy_all_replaces_none(package, monkeypatch):
    before, copy = hashes(package), shutil.copyfile

    def copy_until_full(source, target):
        copy(source, target)
        if source.name == archives.GUESSER:
            raise OSError("no space left")

    monkeypatch.setattr(shutil, "copyfile", copy_until_full)
    with pytest.raises(OSError, match="no space"):
        release(MODEL, package)
    assert hashes(package) == before
