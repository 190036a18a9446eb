"""Write the study's page and metrics."""

from pathlib import Path

import polars as pl

from pipeline.core.files import write_json
from pipeline.core.pages import write_page
from pipeline.prominence.report.experiments import Corpus
from pipeline.prominence.report.gains import metrics
from pipeline.prominence.report.page import TEMPLATE, parts
from pipeline.prominence.tables import PREDICTIONS, WORDS
from pipeline.prominence.terms import LANGUAGES

FOLDER = Path("reports/prominence")


def main() -> None:
    words, said = WORDS.polars(), pl.concat(table.polars() for table in PREDICTIONS)
    corpora = {each: Corpus.of(words.filter(language=each), said.filter(language=each)) for each in LANGUAGES}
    write_json(FOLDER / "metrics.json", {language: metrics(corpus) for language, corpus in corpora.items()})
    write_page(FOLDER / "README.md", TEMPLATE, parts(corpora))
