"""Test the baseline and the paper's three classifiers, each with the features that it chooses."""

from pipeline.prominence.inputs import FOR_CLASSIFIERS, read_corpora
from pipeline.prominence.selection import cross_validate
from pipeline.prominence.tables import PREDICTIONS, RANKING
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import workers


def main() -> None:
    with workers(ComputeSettings.load()):
        predictions, ranking = cross_validate(read_corpora(FOR_CLASSIFIERS))
    PREDICTIONS[0].write(predictions)
    RANKING.write(ranking)
