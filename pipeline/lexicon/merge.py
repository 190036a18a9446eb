"""From the claims and the votes on them to the lexicon and its table of disagreements."""

import polars as pl

from pipeline.lexicon.entries import ENTRY, READING
from pipeline.lexicon.tables import SOURCES, bit
from pipeline.sources.usage import frequency_of

_MEMBERS = {sources: [name for name in SOURCES if sources & bit(name)] for sources in range(1 << len(SOURCES))}


def merge(claims: pl.DataFrame, votes: pl.DataFrame) -> pl.DataFrame:
    """A reading of a lemma takes its analyses from one source, the one with the fullest tags."""
    kept = claims.join(votes.filter("kept").select(*READING, "for"), READING)
    reading = ["word", "main", "name"]
    secondaries = kept.filter(pl.col("secondary") > 0).sort("voter", "secondary").unique(reading, keep="first")
    tagged = pl.col("upos") != "X"
    rows = kept.filter(tagged | ~tagged.any().over(reading))
    rows = rows.filter(pl.col("voter") == pl.min("voter").over(READING))
    rows = rows.select(*reading, "spelling", "lemma", "upos", "feats", "for").unique()
    rows = rows.join(secondaries.select(*reading, "secondary"), reading, how="left")
    return rows.with_columns(
        pl.col("secondary").fill_null(0),
        frequency=pl.Series(frequency_of(rows.select("spelling").to_arrow()["spelling"].cast("string"))),
        sources=_named("for"),
    )


def disagreements(votes: pl.DataFrame) -> pl.DataFrame:
    disputed = votes.join(votes.filter(pl.col("against") > 0), ENTRY, how="semi")
    return disputed.with_columns(sources=_named("for"), against=_named("against"))


def _named(sources: str) -> pl.Expr:
    return pl.col(sources).replace_strict(_MEMBERS, return_dtype=pl.List(pl.String))
