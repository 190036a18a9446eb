"""Compute P_C1 and P_C2, and what stands beside them."""

from pipeline.core.files import write_json, write_text
from pipeline.paper.corpus.tables import CLASS_NAMES, CLASSES, FORMS
from pipeline.paper.datasets.groups import built_groups
from pipeline.paper.estimate.frequency import coverage, syllable_weights
from pipeline.paper.estimate.scores import score
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.estimate.summary import estimate, headline
from pipeline.paper.estimate.tables import CONFUSIONS, ESTIMATE, FREQUENCIES, METRICS, SCORES, TALLIES


def main() -> None:
    frequencies, tallies = FREQUENCIES.read(), TALLIES.read()
    scores = score(tallies, CONFUSIONS.read())
    lemmas = FORMS.arrow("lemma")["lemma"].unique().to_pylist()
    details = estimate(scores, tallies, syllable_weights(frequencies), coverage(frequencies, lemmas))
    sizes = CLASSES.read("class")["class"].value_counts()
    corpus = {name: int(sizes.get(name, 0)) for name in CLASS_NAMES}
    model = EstimateSettings.load().model
    write_text(SCORES, scores.round(5).to_csv(index=False, lineterminator="\n"))
    write_json(ESTIMATE, {"model": model, **details})
    write_json(METRICS, headline(details, corpus, networks=1 if model == "guesser" else len(built_groups())))
