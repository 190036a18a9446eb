"""Train the guesser on all words, and on the training side of each split."""

from pipeline.paper.guesser.settings import GuesserSettings
from pipeline.paper.guesser.tables import INPUTS, WEIGHTS
from pipeline.training.inputs import read_folder, write_results
from pipeline.training.letters.inputs import encode_russian
from pipeline.training.letters.trainer.russian import train_all
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    with workers(ComputeSettings.load()):
        write_results(WEIGHTS, train_all(read_folder(INPUTS), GuesserSettings.load(), encode_russian).items())
