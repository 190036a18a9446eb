"""Cross-validate the paper's nine learners."""

from pipeline.slovene.learners.inputs import INPUTS
from pipeline.slovene.learners.trainer.learners import cross_validate
from pipeline.slovene.settings import PARAMS, LearnerSettings
from pipeline.slovene.tables import LEARNERS
from pipeline.training.inputs import read_folder
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    with workers(ComputeSettings.load()):
        LEARNERS.write(cross_validate(read_folder(INPUTS), LearnerSettings.load(PARAMS)))
