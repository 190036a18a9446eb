"""Test the baseline and the paper's three classifiers, each with the features that it chooses."""

import polars as pl

from pipeline.prominence.selection import Selection
from pipeline.prominence.tables import BASELINE, CLASSIFIERS, LANGUAGES, PREDICTIONS, RANKING, WORDS
from pipeline.prominence.trial import Trial
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import run_jobs, workers


def main() -> None:
    words = WORDS.polars()
    trials = [trial for language in LANGUAGES for trial in Trial.all_of(words.filter(language=language))]
    jobs = [Selection(method, trial) for trial in trials for method in (BASELINE, *CLASSIFIERS)]
    with workers(ComputeSettings.load()):
        answers, rankings = zip(*run_jobs(dict(enumerate(jobs)), "The classifiers").values(), strict=True)
    PREDICTIONS[0].write(pl.concat(answers))
    RANKING.write(pl.concat(rankings))
