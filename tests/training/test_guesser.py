"""A guesser that is really trained, on a made-up language whose names and common words are stressed differently."""

from itertools import product

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.accentor.guesser.release import calibrate, compress, examples_of, lexicon_words
from pipeline.accentor.guesser.score import score
from pipeline.accentor.settings import PARAMS, GuesserSettings
from pipeline.core.archives import write_arrays
from pipeline.training.letters.inputs import encode_russian, job_arrays
from pipeline.training.letters.trainer.russian import train
from pipeline.workspace import ROOT
from tests.toy import ONSETS
from udarenie.errors import ModelError
from udarenie.guesser.encoding import COMMON, NAME, RUSSIAN, encode
from udarenie.guesser.guesser import Guesser
from udarenie.guesser.network import forward
from udarenie.model.archives import read_arrays
from udarenie.text.letters import ALPHABET, count_vowels

pytestmark = pytest.mark.xdist_group("guesser")
SETTINGS = GuesserSettings.load(ROOT / PARAMS)
words = st.text(ALPHABET + "-", max_size=60).filter(count_vowels)


@pytest.fixture(scope="module")
def lexicon():
    rows = []
    for stem in map("".join, product(ONSETS, ONSETS)):
        for ending in ("а", "ом"):
            rows += [(f"{stem}т", f"{stem}т{ending}", 2, 0, False), (f"{stem}т", f"{stem}т{ending}", 1, 0, True)]
            rows += [(f"{stem}ж", f"{stem}жён{ending}", 3, 0, False), (f"а{stem}", f"авто{stem}в{ending}", 4, 1, False)]
    frame = pl.DataFrame(rows, ["lemma", "word", "main", "secondary", "name"], orient="row")
    return lexicon_words(
        frame.with_columns(spelling=pl.col("word").str.replace("ё", "е"), sources=["aot"], standing=pl.lit("usual")),
        SETTINGS.model_copy(update={"seed": 0}),
    )


@pytest.fixture(scope="module")
def trained(lexicon):
    schedule = SETTINGS.schedule.model_copy(update={"steps": 200, "batch_size": 64})
    recipe = SETTINGS.model_copy(update={"schedule": schedule, "dense_units": 32, "gru_units": 8})
    job = job_arrays(examples_of(lexicon.filter(side="train")), recipe)
    return recipe, *train(job, recipe, encode_russian, recipe.hide_yo)


def test_no_spelling_or_family_is_on_two_sides(lexicon):
    assert lexicon["side"].n_unique() == 3
    for column in ("spelling", "family"):
        assert lexicon.select(column, "side").n_unique() == lexicon[column].n_unique()


@given(word=words, kind=st.sampled_from([COMMON, NAME]))
def test_numpy_gives_the_scores_of_keras(trained, word, kind):
    recipe, model, weights = trained
    inputs = encode([word[:14] + "а"], np.array([kind]), recipe.spans, weights["keys"], RUSSIAN)
    for ours, theirs in zip(forward(weights, *inputs), model.predict_on_batch(list(inputs)), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-4)


def test_the_export_gives_the_answers_of_keras_and_knows_unseen_words(trained, lexicon, tmp_path):
    recipe, model, weights = trained
    write_arrays(
        tmp_path / "g.npz",
        calibrate(compress(weights, SETTINGS.rounding_levels), examples_of(lexicon.filter(side="calibration"))),
    )
    guesser = Guesser(read_arrays(tmp_path / "g.npz"))
    examples = examples_of(lexicon.filter(pl.col("word").str.contains("т[ао]м?$")))
    theirs = model.predict_on_batch(
        list(encode(examples.words, examples.kinds, recipe.spans, weights["keys"], RUSSIAN))
    )[0]
    assert [guess.main - 1 for guess in guesser.guess(examples.words, examples.kinds)] == list(theirs[..., 0].argmax(1))
    found = score(guesser, lexicon.filter(side="test"))["kinds"]
    assert found["names"]["main"] == found["common_words"]["main"] == 1
    assert found["two_stresses"]["secondary"] == found["with_yo"]["yo"] == 1


def test_a_change_to_the_librarys_encoding_changes_the_arrays_that_training_depends_on(lexicon, monkeypatch):
    before = job_arrays(examples_of(lexicon), SETTINGS)
    monkeypatch.setattr("udarenie.guesser.encoding.NEAR", np.arange(-3, 7))
    assert not np.array_equal(job_arrays(examples_of(lexicon), SETTINGS)["encoded_sample"], before["encoded_sample"])


def test_calibration_cools_a_guesser_that_is_sure_and_wrong(trained, lexicon):
    held_out = lexicon.filter(side="calibration")
    wrong = held_out.with_columns(mains=pl.when(pl.col("family") % 3 == 0).then(1).otherwise("mains"))
    right, cooled = (calibrate(trained[2], examples_of(rows))["temperature"] for rows in (held_out, wrong))
    assert right < 1 < cooled


@given(st.lists(words, max_size=6))
def test_any_word_gets_a_possible_guess_whatever_its_company(trained, batch):
    guesser = Guesser(trained[2])
    for word, guess in zip(batch, guesser.guess(batch), strict=True):
        vowels = [letter for letter in word if count_vowels(letter)]
        assert 1 <= guess.main <= len(vowels) >= guess.secondary != guess.main
        assert all(vowels[at - 1] == "е" for at in guess.yo)
        assert guess.confidence == pytest.approx(guesser.guess([word])[0].confidence, abs=1e-4)


def test_a_damaged_file_is_named_or_reads_the_same(tmp_path):
    write_arrays(path := tmp_path / "damaged.npz", {"a": np.arange(50)})
    whole = path.read_bytes()
    for at, byte in enumerate(whole):
        for rest in (b"", *(bytes([byte ^ bits]) + whole[at + 1 :] for bits in (0x01, 0x55, 0x80))):
            path.write_bytes(whole[:at] + rest)
            try:
                assert read_arrays(path)["a"].tolist() == list(range(50))
            except ModelError as error:
                assert str(path) in str(error)
