"""The files that each of the lexicon's readers takes."""

import polars as pl

from pipeline.lexicon.readers.aot import read_aot
from pipeline.lexicon.readers.giellalt import read_giellalt
from pipeline.lexicon.readers.wiktionary import read_wiktionary
from pipeline.sources.catalogue import find_source
from pipeline.sources.download import read_source
from pipeline.sources.usage import word_frequencies


def read_rows(name: str) -> pl.DataFrame:
    source = find_source(name)
    if name == "giellalt":
        return read_giellalt(read_source(source), word_frequencies())
    if name == "aot":
        return read_aot(read_source(source), read_source(source, beside="gramtab.tab"))
    return read_wiktionary(read_source(source), read_source(source, beside="lemmas.dat"))
