"""Train the networks of one step: `initial`, `one_stress` or `two_stress`."""

from pipeline.paper.networks.inputs import FOLDER
from pipeline.paper.networks.settings import EpochSettings, NetworkSettings, TrainSettings
from pipeline.paper.networks.storage import save_step
from pipeline.paper.networks.trainer.train import train_step
from pipeline.training.inputs import read_folder
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main(step: str) -> None:
    groups, epochs = read_folder(FOLDER / step), getattr(EpochSettings.load(), step)
    with workers(ComputeSettings.load()):
        save_step(step, train_step(step, groups, NetworkSettings.load(), TrainSettings.load(), epochs))
