"""Weigh the network against the priors on labelled homographs, and export the context model."""

from pathlib import Path

import numpy as np

from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.evidence import Evidence, Uses
from pipeline.accentor.context.export import export
from pipeline.accentor.context.features import prior_features, sample_uses
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.norm import hold_to_review
from pipeline.accentor.context.priors import Fitted, fit_priors
from pipeline.accentor.context.score import score
from pipeline.accentor.context.senses import read_senses
from pipeline.accentor.context.settings import CorpusSettings, PriorSettings
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import ANALYSES, CORPUS, MODEL, NETWORK_WEIGHTS, TEXTS
from pipeline.core.archives import write_arrays
from pipeline.core.files import write_json
from pipeline.training.inputs import read_folder
from udarenie.model.archives import CONTEXT, LEXICON, checksum


def main() -> None:
    settings, inventory = PriorSettings.load(PARAMS), Inventory.of(ANALYSES.polars(), CorpusSettings.load(PARAMS))
    corpus, weights = Corpus.read(CORPUS), read_folder(NETWORK_WEIGHTS)["network"]
    listed = read_senses(inventory, weights["senses"])
    evidence = Evidence.of(corpus, inventory, weights, listed.vector_changes)
    sample = sample_uses(evidence, settings.unlabelled, settings.seed)
    features = prior_features(inventory, sample, listed.log_odds, settings)

    def fit(uses: Uses, labels: np.ndarray) -> Fitted:
        return hold_to_review(fit_priors(evidence, features, uses, labels, settings), inventory, sample, settings)

    places = np.flatnonzero(known := corpus.labels | corpus.unlikely_labels)
    uses, labels, texts = evidence.at(places), known[places], TEXTS.polars("source", "dev")[corpus.text_rows(places)]
    held_out = texts["dev"].to_numpy()
    trial = fit(uses.only(~held_out), labels[~held_out])
    errors = score(trial, inventory, uses.only(held_out), labels[held_out], texts["source"].filter(held_out))

    arrays = export(evidence, fit(uses, labels))
    write_arrays(MODEL / CONTEXT, arrays | {"lexicon_checksum": np.array(checksum(MODEL / LEXICON))}, compressed=False)
    write_json(Path("reports/accentor/context.json"), {"labels": len(labels), "held_out": errors})
