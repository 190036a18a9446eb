"""Measure the lexicon against Zaliznyak's paradigms and running text. Nothing flows back into it."""

import polars as pl

from pipeline.core.files import write_json
from pipeline.lexicon.audit import audit, audit_review
from pipeline.lexicon.readers.reviewed import read_twice
from pipeline.lexicon.settings import PARAMS, LexiconSettings
from pipeline.lexicon.tables import CLAIMS, DISAGREEMENTS, LEXICON, METRICS
from pipeline.sources.catalogue import find_source
from pipeline.sources.download import read_source
from pipeline.sources.forms import collect_forms
from pipeline.sources.paradigms import read_paradigms
from pipeline.sources.usage import word_frequencies


def main() -> None:
    paradigms = read_paradigms(read_source(find_source("zaliznyak")).decode().splitlines())
    outside = pl.DataFrame(collect_forms(paradigms, LexiconSettings.load(PARAMS).sample).forms)
    claims = CLAIMS.polars("source", "word", "main", "upos")
    found = audit(LEXICON.polars(), DISAGREEMENTS.polars(), claims, outside, word_frequencies())
    write_json(METRICS, found | {"review": audit_review(claims, read_twice())})
