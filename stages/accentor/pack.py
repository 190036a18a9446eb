"""Pack the lexicon for the library, with what the context model sees of each spelling."""

from pipeline.accentor.context.settings import VocabularySettings
from pipeline.accentor.packing.analyses import analyse_lexicon, count_spellings
from pipeline.accentor.packing.pack import pack
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import ANALYSES, TEXTS
from pipeline.core.archives import write_arrays
from pipeline.lexicon.tables import LEXICON as OPEN_LEXICON
from udarenie.model.archives import LEXICON, RELEASED


def main() -> None:
    settings, lexicon = VocabularySettings.load(PARAMS), OPEN_LEXICON.polars()
    analyses = analyse_lexicon(lexicon, count_spellings(TEXTS.polars("text")["text"]))
    ANALYSES.write(analyses)
    # It is read at every start, and a wheel is compressed anyway.
    write_arrays(RELEASED / LEXICON, pack(analyses, lexicon, settings), compressed=False)
