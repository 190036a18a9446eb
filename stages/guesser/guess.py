"""Ask each run's guesser about its test words."""

from pipeline.paper.corpus.tables import WORDS
from pipeline.paper.datasets.tables import SPLITS
from pipeline.paper.guesser.runs import guess_runs, plan_runs
from pipeline.paper.guesser.tables import GUESSES, WEIGHTS
from pipeline.training.inputs import read_folder


def main() -> None:
    GUESSES.write(guess_runs(plan_runs(WORDS.arrow(), SPLITS.arrow()), read_folder(WEIGHTS)))
