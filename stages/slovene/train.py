"""Train the network over letters for each fold, and on every form."""

from pipeline.slovene.network.inputs import INPUTS, WEIGHTS, encode_slovene
from pipeline.slovene.network.trainer import train_all
from pipeline.slovene.settings import PARAMS, NetworkSettings
from pipeline.training.inputs import read_folder, write_results
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    with workers(ComputeSettings.load()):
        write_results(WEIGHTS, train_all(read_folder(INPUTS), NetworkSettings.load(PARAMS), encode_slovene).items())
