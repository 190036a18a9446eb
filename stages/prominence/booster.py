"""Test the stronger model, and train the command's on every Russian sentence."""

import polars as pl

from pipeline.prominence.booster.cues import add_cues
from pipeline.prominence.booster.jobs import Boosting, release
from pipeline.prominence.settings import PARAMS, BoosterSettings
from pipeline.prominence.tables import LANGUAGES, PREDICTIONS, VECTORS, WORDS
from pipeline.prominence.trial import Trial
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import run_jobs, workers


def main() -> None:
    settings = BoosterSettings.load(PARAMS)
    words = WORDS.polars().join(VECTORS.polars(), list(WORDS.key), maintain_order="left")
    corpora = {language: add_cues(words.filter(language=language), language) for language in LANGUAGES}
    jobs = [Boosting(trial, settings) for corpus in corpora.values() for trial in Trial.all_of(corpus)]
    with workers(ComputeSettings.load()):
        PREDICTIONS[1].write(pl.concat(run_jobs(dict(enumerate(jobs)), "The booster").values()))
    release(corpora["ru"], settings).save()
