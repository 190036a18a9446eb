"""Score every run of every network, and the whole algorithm."""

import pandas as pd

from pipeline.corpus.tables import WORDS
from pipeline.datasets.build import with_answers
from pipeline.datasets.groups import built_groups
from pipeline.datasets.tables import SPLITS
from pipeline.estimate.tables import CONFUSIONS, MISTAKES, TALLIES
from pipeline.estimate.trials import hold_trials, said_by, summarise
from pipeline.networks.tables import RUNS


def main() -> None:
    table = with_answers(WORDS.arrow(), SPLITS.arrow())
    first = said_by(built_groups("initial"), table["word"])
    second = said_by(built_groups("*_stress"), table["word"])
    words = table.drop_columns("syllables").to_pandas()
    parts = [
        summarise(words, run, task, trial)
        for run in RUNS
        for task, trial in hold_trials(words, first[run], second[run])
    ]
    for declared, frames in zip([TALLIES, CONFUSIONS, MISTAKES], zip(*parts, strict=True), strict=True):
        declared.write(pd.concat(frames))
