"""Pack the lexicon for the library, with what the context model sees of each spelling."""

from pipeline.accentor.packing.analyses import analyse_lexicon, count_spellings
from pipeline.accentor.packing.pack import pack
from pipeline.accentor.packing.settings import AnalysisSettings, VocabularySettings
from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import ANALYSES, MODEL, TEXTS
from pipeline.core.archives import write_arrays
from pipeline.lexicon.tables import LEXICON as OPEN_LEXICON
from udarenie.model.archives import LEXICON


def main() -> None:
    settings, lexicon = VocabularySettings.load(PARAMS), OPEN_LEXICON.polars()
    analyses = analyse_lexicon(lexicon, count_spellings(TEXTS.polars("text")["text"]), AnalysisSettings.load(PARAMS))
    ANALYSES.write(analyses)
    # It is read at every start, and a wheel is compressed anyway.
    write_arrays(MODEL / LEXICON, pack(analyses, lexicon, settings), compressed=False)
