"""Cross-validate the paper's nine learners."""

from pipeline.slovene.learners.tasks import cross_validate
from pipeline.slovene.settings import PARAMS, LearnerSettings
from pipeline.slovene.tables import ATTRIBUTES, LEARNERS
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    with workers(ComputeSettings.load()):
        LEARNERS.write(cross_validate(ATTRIBUTES.polars(), LearnerSettings.load(PARAMS)))
