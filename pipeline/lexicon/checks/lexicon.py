"""After the claims are merged."""

from collections.abc import Iterator

import polars as pl

from pipeline.core.stress_rules import stress_rules
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.lexicon.tables import CLAIMS, DISAGREEMENTS, LEXICON

_READING = ["word", "main"]


def suites() -> Iterator[Suite]:
    rows = LEXICON.arrow()
    yield declared(LEXICON, rows)
    yield declared(DISAGREEMENTS, DISAGREEMENTS.arrow())
    yield stress_rules("stresses of the lexicon", rows)

    lexicon, claimed = pl.DataFrame(rows), CLAIMS.polars(*_READING).unique()
    readings = lexicon.select(_READING).unique()
    dropped = DISAGREEMENTS.polars().filter(~pl.col("kept")).select(_READING).unique()
    yield balance(
        "readings through the vote", len(claimed), len(readings), dropped=len(dropped.join(readings, _READING, "anti"))
    )
    spellings = claimed.select(pl.col("word").str.replace_all("ё", "е")).n_unique()
    yield balance("spellings through the vote", spellings, lexicon["spelling"].n_unique())
    holds = {
        "the spelling is the word with е for ё": lexicon["word"].str.replace_all("ё", "е") == lexicon["spelling"],
        "some source gives the reading": lexicon["sources"].list.len() > 0,
    }
    yield rules("meaning of the lexicon", rows.select(_READING), holds)
