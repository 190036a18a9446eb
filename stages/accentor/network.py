"""Train the context network on the texts."""

import numpy as np

from pipeline.accentor.context.architecture import named_weights
from pipeline.accentor.context.batches import batches
from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.fit import fit, table_sizes
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.settings import NetworkSettings
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import ANALYSES, NETWORK, TEXTS
from pipeline.core.archives import write_arrays
from udarenie.model.archives import LEXICON, RELEASED, read_arrays
from udarenie.words.lexicon import Lexicon


def main() -> None:
    settings, packed = NetworkSettings.load(PARAMS), read_arrays(RELEASED / LEXICON)
    texts, inventory = TEXTS.polars(), Inventory.of(ANALYSES.polars())
    corpus = Corpus.of(texts, Lexicon(packed), inventory)
    labels = np.where(corpus.labels, corpus.labels, corpus.hints) * ~texts["dev"].to_numpy()[corpus.texts]
    model = fit(batches(corpus, inventory, labels, settings), settings, table_sizes(packed, inventory))
    write_arrays(NETWORK, named_weights(model), compressed=False)
