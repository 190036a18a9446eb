"""If the guesser is the model to estimate, train it on the networks' words and splits."""

from pipeline.paper.corpus.tables import WORDS
from pipeline.paper.datasets.tables import SPLITS
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.guesser.compare import guess_runs
from pipeline.paper.guesser.tables import GUESSES
from pipeline.training.letters.settings import GuesserSettings
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    guesses = GUESSES.schema.empty_table()
    if EstimateSettings.load().model == "guesser":
        with workers(ComputeSettings.load()):
            guesses = guess_runs(WORDS.arrow(), SPLITS.arrow(), GuesserSettings.load())
    GUESSES.write(guesses)
