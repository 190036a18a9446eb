"""The parts of page.md."""

from collections.abc import Mapping
from pathlib import Path

import polars as pl

from pipeline.core import markdown
from pipeline.core.files import read_json
from pipeline.prominence.report.experiments import Corpus
from pipeline.prominence.report.gains import booster_tables
from pipeline.prominence.report.tables import paper_tables
from pipeline.prominence.tables import LEDGER, RANKING
from pipeline.prominence.terms import LANGUAGES, PROMINENT

TEMPLATE = Path(__file__).with_name("page.md")


def parts(corpora: Mapping[str, Corpus]) -> dict[str, str]:
    ledger, named = read_json(LEDGER), {LANGUAGES[language]: corpus for language, corpus in corpora.items()}
    rows = [
        [LANGUAGES[language], *_sizes(corpus, ledger[language]["acoustic"])] for language, corpus in corpora.items()
    ]
    headers = ["", "Labels", "Words", "Prominent", "Sentences", *(f"In experiment {number}" for number in (1, 2, 3))]
    return {"corpora": markdown.table(headers, rows), **paper_tables(named, RANKING.polars()), **booster_tables(named)}


def _sizes(corpus: Corpus, acoustic: bool) -> list[str]:
    readers, share = corpus.words.select(pl.max("readers"), PROMINENT.mean()).row(0)
    labels = "Acoustic, from one reader: a proxy" if acoustic else f"Votes of {readers} people"
    sentences = (words["sentence"].n_unique() for words in (corpus.words, *(each.words for each in corpus[1:])))
    return [labels, f"{len(corpus.words):,}", f"{share:.0%}", *(f"{count:,}" for count in sentences)]
