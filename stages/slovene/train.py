"""Train the network over letters: for each of the `folds`, or on every form for the command's `model`."""

from pipeline.slovene.network.inputs import INPUTS, TRAININGS, encode_slovene
from pipeline.slovene.network.trainer import train_all
from pipeline.slovene.settings import PARAMS, NetworkSettings
from pipeline.training.inputs import read_folder, write_results
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main(purpose: str) -> None:
    training = TRAININGS[purpose]
    jobs = {name: job for name, job in read_folder(INPUTS).items() if int(name) in training.held_out}
    with workers(ComputeSettings.load()):
        write_results(training.weights, train_all(jobs, NetworkSettings.load(PARAMS), encode_slovene).items())
