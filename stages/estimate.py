"""Compute P_C1 and P_C2, and what stands beside them."""

from pipeline.core.files import write_json, write_text
from pipeline.paper.corpus.tables import CLASS_NAMES, CLASSES
from pipeline.paper.datasets.groups import built_groups
from pipeline.paper.estimate.accuracies import measure
from pipeline.paper.estimate.figures import Figures
from pipeline.paper.estimate.frequency import weights_and_coverage
from pipeline.paper.estimate.scores import score
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.estimate.summary import details, metrics
from pipeline.paper.estimate.tables import CONFUSIONS, ESTIMATE, FREQUENCIES, METRICS, SCORES, TALLIES


def main() -> None:
    settings, accuracies = EstimateSettings.load(), measure(TALLIES.read())
    figures = Figures(accuracies, *weights_and_coverage(FREQUENCIES.read()), settings)
    sizes = CLASSES.read("class")["class"].value_counts()
    corpus = {name: int(sizes.get(name, 0)) for name in CLASS_NAMES}
    write_text(SCORES, score(accuracies, CONFUSIONS.read()).round(5).to_csv(index=False, lineterminator="\n"))
    write_json(ESTIMATE, details(figures))
    write_json(METRICS, metrics(figures, corpus, networks=1 if settings.model == "guesser" else len(built_groups())))
