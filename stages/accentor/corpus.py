"""Code the texts, and write the arrays that the context network is trained on."""

from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.settings import CorpusSettings, NetworkSettings
from pipeline.accentor.context.training_inputs import training_inputs
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import ANALYSES, CORPUS, MODEL, NETWORK_INPUTS, TEXTS
from pipeline.training.inputs import TENSORFLOW, write_inputs
from udarenie.model.archives import LEXICON, read_arrays
from udarenie.words.lexicon import Lexicon


def main() -> None:
    settings, network = CorpusSettings.load(PARAMS), NetworkSettings.load(PARAMS)
    packed, inventory = read_arrays(MODEL / LEXICON), Inventory.of(ANALYSES.polars(), settings)
    corpus = Corpus.of(TEXTS.polars(), Lexicon(packed), inventory, settings)
    corpus.write(CORPUS)
    inputs = training_inputs(corpus, TEXTS.polars("source", "dev"), inventory, packed, network)
    write_inputs(NETWORK_INPUTS, inputs.items(), TENSORFLOW)
