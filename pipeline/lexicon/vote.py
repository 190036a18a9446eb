"""Settling what the sources disagree on. docs/lexicon.md states the rules in words."""

import polars as pl

from pipeline.lexicon.entries import ENTRY, READING
from pipeline.lexicon.tables import DICTIONARIES, KEPT, REVIEWED, SOURCES, bit

_DICTIONARIES, _ALL = (sum(map(bit, sources)) for sources in (DICTIONARIES, SOURCES))
_BY_HAND = "wiktionary"
"""The other dictionaries generate their forms from stress classes, and a second stress there is as often a slip."""
_DOUBT = 4
"""Every record starts with this many lost disputes, so that a few wins earn no trust."""


def vote(claims: pl.DataFrame) -> pl.DataFrame:
    """Each reading of each entry: who is `for` and `against` it, the `rule` that settles it, and if it is `kept`."""
    readings = _count_votes(claims)
    disputed = claims.join(readings.filter(pl.col("against") > 0), ENTRY, how="semi").join(readings, READING)
    readings = readings.join(_records(disputed), READING, how="left").join(_variants(disputed), READING, how="left")
    dictionaries_for = (pl.col("for") & _DICTIONARIES).bitwise_count_ones()
    rule = (
        pl.when(pl.col("for") & bit(REVIEWED) > 0)
        .then(pl.lit("reviewed"))
        .when((pl.col("against") & bit(REVIEWED) > 0) & (dictionaries_for < 2))
        .then(pl.lit("overruled"))
        .when(_size("for") > 1)
        .then(pl.lit("agreed"))
        .when(pl.col("against") == 0)
        .then(pl.lit("unopposed"))
        .when("variant")
        .then(pl.lit("variant"))
        .when((_size("against") > 1) | pl.col("replaces"))
        .then(pl.lit("outvoted"))
        .when(pl.col("trust") > 0.5)
        .then(pl.lit("trusted"))
        .otherwise(pl.lit("unconfirmed"))
    )
    return _keep_one(readings.with_columns(rule=rule)).with_columns(kept=pl.col("rule").is_in(KEPT))


def _size(sources: str) -> pl.Expr:
    return pl.col(sources).bitwise_count_ones()


def _count_votes(claims: pl.DataFrame) -> pl.DataFrame:
    """Sources file a form under different lemmas, so one that lacks the entry may still be for or against."""
    readings = claims.group_by(READING).agg(own=pl.col("voter").bitwise_or())
    own, agreed = pl.col("own"), _size("for") > 1

    def having(*key: str) -> pl.Expr:
        return own.bitwise_or().over(*key, "name")

    readings = readings.with_columns(**{"for": own | having("word", "main") & ~having("spelling", "lexeme")})
    return readings.with_columns(
        against=having("spelling") & having("lexeme") & ~pl.col("for"),
        replaces=agreed.any().over(ENTRY) & ((own * agreed).bitwise_or().over(ENTRY) & own == 0),
    )


def _records(disputed: pl.DataFrame) -> pl.DataFrame:
    """For one source against another: how often a third sides with it, where three or more have the word.

    Disputes are alike if they have the same two sides, the reading has ё or not, and it stands beside the other
    side's reading or in its place. `record` is over all of those, and `trust` over those on one kind of form.
    """
    disputed = disputed.with_columns(allies=pl.col("own").bitwise_or().over(*ENTRY, "voter"))
    sides = disputed.join(pl.DataFrame({"opponent": map(bit, SOURCES)}, {"opponent": pl.UInt8}), how="cross")
    sides = sides.filter(pl.col("against") & pl.col("opponent") > 0)
    alike: list[str | pl.Expr] = [
        "voter",
        "opponent",
        pl.col("word").str.contains("ё"),
        pl.col("allies") & pl.col("opponent") > 0,
    ]
    # The lists cover only some kinds of word, so they do not judge between two dictionaries.
    judges = (
        pl.when((pl.col("voter") | pl.col("opponent") | _DICTIONARIES) == _DICTIONARIES)
        .then(_DICTIONARIES)
        .otherwise(_ALL)
    )
    backers, opponents = ((pl.col(side) & judges).bitwise_count_ones() for side in ("own", "against"))
    won, judged = backers > 1, backers + opponents > 2

    def share(*key: str | pl.Expr) -> pl.Expr:
        return won.sum().over(*key) / (judged.sum().over(*key) + _DOUBT)

    sides = sides.with_columns(record=share(*alike), trust=share(*alike, "upos", "feats"))
    return sides.group_by(READING).agg(pl.max("record"), pl.min("trust"))


def _variants(claims: pl.DataFrame) -> pl.DataFrame:
    """Readings that people have written beside another for the very same form."""
    written = claims.filter(source=_BY_HAND)
    several = written.filter(pl.col("main").n_unique().over(*ENTRY, "upos", "feats") > 1)
    return several.select(READING).unique().with_columns(variant=True)


def _keep_one(readings: pl.DataFrame) -> pl.DataFrame:
    """A spelling that would lose every reading keeps those of the source with the best record."""
    spelling = ["spelling", "name"]
    kept = readings.filter(pl.col("rule").is_in(KEPT))
    lost = readings.filter(pl.col("against") > 0).join(kept, spelling, how="anti")
    best = lost.filter(pl.col("own") == pl.col("own").sort_by(-pl.col("record"), "own").first().over(spelling))
    return readings.update(best.select(*READING, rule=pl.lit("preferred")), on=READING)
