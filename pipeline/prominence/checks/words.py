"""After the corpora of prominence are read and analysed."""

from collections.abc import Iterator

import polars as pl

from pipeline.core.files import read_json
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.prominence.tables import LEDGER, VECTORS, WORDS


def suites() -> Iterator[Suite]:
    yield from (declared(table, table.arrow()) for table in (WORDS, VECTORS))
    words, ledger, sentence = WORDS.polars(), read_json(LEDGER), ("language", "sentence")
    for language, counts in ledger.items():
        kept = len(words.filter(language=language))
        yield balance(f"{language} rows through reading", counts["rows"], kept, punctuation=counts["punctuation"])
    yield balance("words through the vectors", len(words), VECTORS.count())
    text = pl.col("word").str.to_lowercase().str.join(" ").over(sentence)
    acoustic = pl.col("language").is_in([language for language, counts in ledger.items() if counts["acoustic"]])
    holds = words.with_columns(text=text).select(
        **{
            "no more votes than readers": pl.col("votes") <= pl.col("readers"),
            "a head is in its sentence": pl.col("head") <= pl.len().over(sentence),
            "sentences with the same words are in one fold": pl.n_unique("fold").over("language", "text") == 1,
            "no comma shows the reader's pauses": ~(acoustic & (pl.col("word") + pl.col("after")).str.contains(",")),
        }
    )
    yield rules("words", words.select(*sentence, "word").to_arrow(), holds.to_dict())
