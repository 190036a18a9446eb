"""After the claims are merged."""

from collections.abc import Iterator

import polars as pl

from pipeline.core.stress_rules import stress_rules
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.lexicon.entries import with_entries
from pipeline.lexicon.tables import CLAIMS, DISAGREEMENTS, LEMMA_PATTERN, LEXICON

_READING = ["word", "main"]
_is_new_reading = pl.struct(*_READING, "name").is_first_distinct()
_adds_up = ((pl.col("probability") * _is_new_reading).sum().over("spelling") - 1).abs() < 0.01


def suites() -> Iterator[Suite]:
    rows = LEXICON.arrow()
    yield declared(LEXICON, rows)
    yield declared(DISAGREEMENTS, DISAGREEMENTS.arrow())
    yield stress_rules("stresses of the lexicon", rows)

    lexicon, claimed = pl.DataFrame(rows), with_entries(CLAIMS.polars()).select(_READING).unique()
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
        "the lemma is one word in today's spelling": lexicon["lemma"].str.contains(LEMMA_PATTERN),
        "no word is filed under its partner in gender": ~lexicon["feats"].str.contains(r"^Gender=\w+$")
        | (lexicon["spelling"] == lexicon["lemma"].str.replace_all("ё", "е"))
        | ~lexicon["upos"].is_in(["NOUN", "X"]),
        "a spelling's probabilities add up to 1": lexicon.select(_adds_up).to_series(),
    }
    yield rules("meaning of the lexicon", rows.select(_READING), holds)
