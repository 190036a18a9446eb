"""The files that each of the lexicon's readers takes."""

import polars as pl

from pipeline.lexicon.readers.aot import read_aot
from pipeline.lexicon.readers.giellalt import read_giellalt
from pipeline.lexicon.readers.lists import read_balamoote, read_festvox
from pipeline.lexicon.readers.reviewed import read_reviewed
from pipeline.lexicon.readers.wiktionary import read_wiktionary
from pipeline.sources.catalogue import Source, find_source
from pipeline.sources.debian import read_package
from pipeline.sources.download import read_source, source_archive
from pipeline.sources.repository import repository_files
from pipeline.sources.usage import word_frequencies


def source_of(name: str) -> Source:
    return find_source("festvox-ru" if name == "festvox" else name)


def read_rows(name: str) -> pl.DataFrame:
    source = source_of(name)
    if name == "reviewed":
        return read_reviewed()
    if name == "balamoote":
        return read_balamoote({path.name: path.read_bytes() for path in repository_files(name)})
    if name == "festvox":
        _, dictionary = next(read_package(source_archive(source), lambda path: path.name == "msu_ru_nsh_dict.scm"))
        return read_festvox(dictionary)
    if name == "giellalt":
        return read_giellalt(read_source(source), word_frequencies())
    if name == "aot":
        return read_aot(read_source(source), read_source(source, beside="gramtab.tab"))
    return read_wiktionary(read_source(source), read_source(source, beside="lemmas.dat"))
