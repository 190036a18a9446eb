"""After the models of prominence are tested."""

from collections.abc import Iterator

import polars as pl

from pipeline.core.suite import Suite, balance, declared
from pipeline.prominence.tables import PREDICTIONS, RANKING, WORDS


def suites() -> Iterator[Suite]:
    yield declared(RANKING, RANKING.arrow())
    words = WORDS.polars()
    for table in PREDICTIONS:
        yield declared(table, table.arrow())
        said = table.polars()
        answered = len(said.join(words, list(WORDS.key)).filter(pl.col("tested") == pl.col("fold")))
        yield balance(f"words through {table.name}", len(words) * said.n_unique(["method", "rule"]), answered)
