"""Weigh the network against the priors on labelled homographs, and export the context model."""

from pathlib import Path

import numpy as np

from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.evidence import Evidence
from pipeline.accentor.context.export import export
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.priors import Weighing
from pipeline.accentor.context.score import score
from pipeline.accentor.context.settings import PriorSettings
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import ANALYSES, NETWORK, TEXTS
from pipeline.core.archives import write_arrays
from pipeline.core.files import write_json
from udarenie.model.archives import CONTEXT, LEXICON, RELEASED, read_arrays
from udarenie.words.lexicon import Lexicon


def main() -> None:
    settings, texts, inventory = PriorSettings.load(PARAMS), TEXTS.polars(), Inventory.of(ANALYSES.polars())
    corpus = Corpus.of(texts, Lexicon(read_arrays(RELEASED / LEXICON)), inventory)
    evidence = Evidence.of(corpus, inventory, read_arrays(NETWORK))
    weighing = Weighing(evidence, evidence.traits(settings.unlabelled), settings)
    places = np.flatnonzero(known := corpus.labels | corpus.surprises)
    uses, labels, origins = evidence.at(places), known[places], texts.drop("text")[corpus.texts[places]]
    dev = origins["dev"].to_numpy()
    trial = weighing.fit(uses.only(~dev), labels[~dev])
    found = score(trial, evidence, uses.only(dev), labels[dev], origins["source"].filter(dev))
    write_arrays(RELEASED / CONTEXT, export(evidence, weighing.fit(uses, labels)), compressed=False)
    write_json(Path("reports/accentor/context.json"), {"labels": len(labels), "held_out": found})
