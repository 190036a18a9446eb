"""Test the stronger model, and train the command's on every Russian sentence."""

from pipeline.prominence.booster.jobs import cross_validate, release
from pipeline.prominence.inputs import FOR_BOOSTER, read_corpora
from pipeline.prominence.settings import PARAMS, BoosterSettings
from pipeline.prominence.storage import save_model
from pipeline.prominence.tables import PREDICTIONS
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    settings, corpora = BoosterSettings.load(PARAMS), read_corpora(FOR_BOOSTER)
    with workers(ComputeSettings.load()):
        PREDICTIONS[1].write(cross_validate(corpora, settings))
    save_model(release(corpora, settings))
