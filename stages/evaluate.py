"""Score every run of every network, or of the guesser, and the whole algorithm."""

from pipeline.paper.estimate.evaluation import evaluate, tally
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.estimate.tables import CONFUSIONS, MISTAKES, OUTCOMES, TALLIES


def main() -> None:
    found = evaluate(EstimateSettings.load().model)
    OUTCOMES.write(found.outcomes)
    TALLIES.write(tally(found.outcomes))
    CONFUSIONS.write(found.confusions)
    MISTAKES.write(found.mistakes)
