"""Score every run of every network, or of the guesser, and the whole algorithm."""

import pandas as pd

from pipeline.paper.corpus.tables import WORDS
from pipeline.paper.datasets.build import with_answers
from pipeline.paper.datasets.groups import built_groups
from pipeline.paper.datasets.tables import SPLITS
from pipeline.paper.estimate.tables import CONFUSIONS, MISTAKES, TALLIES
from pipeline.paper.estimate.trials import guessed, hold_trials, said_by, summarise
from pipeline.paper.guesser.tables import GUESSES
from pipeline.paper.networks.tables import RUNS


def main() -> None:
    table = with_answers(WORDS.arrow(), SPLITS.arrow())
    if len(guesses := GUESSES.arrow()):
        steps = {run: guessed(guesses, table, run) for run in RUNS}
    else:
        first, second = (said_by(built_groups(step), table["word"]) for step in ("initial", "*_stress"))
        steps = {run: (first[run], second[run]) for run in RUNS}
    words = table.drop_columns("syllables").to_pandas()
    parts = [summarise(words, run, task, trial) for run in RUNS for task, trial in hold_trials(words, *steps[run])]
    for declared, frames in zip([TALLIES, CONFUSIONS, MISTAKES], zip(*parts, strict=True), strict=True):
        declared.write(pd.concat(frames))
