"""Train the guesser once for each run that has inputs."""

from pipeline.core.files import write_json
from pipeline.paper.guesser.settings import GuesserSettings
from pipeline.paper.guesser.tables import INPUTS, WEIGHTS
from pipeline.training.inputs import read_folder, write_results
from pipeline.training.letters.inputs import encode_russian
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    trained = {}
    if jobs := read_folder(INPUTS):
        from pipeline.training.letters.trainer.russian import train_all  # TensorFlow is slow to import.

        with workers(ComputeSettings.load()):
            trained = train_all(jobs, GuesserSettings.load(), encode_russian)
    write_results(WEIGHTS, trained.items())
    write_json(WEIGHTS / "runs.json", list(trained))  # DVC warns of an empty folder.
