"""Putting back the ё that sources leave out of whole kinds of words, so that they do not vote for е."""

import polars as pl

from pipeline.lexicon.tables import plain

_NUMERALS = r"^(тр|четыр)е(х[а-я-]{4})"
_word = pl.col("word")


def restore_yo(claims: pl.DataFrame) -> pl.DataFrame:
    """In трёх- and четырёх-, and where an adjective's stem stands before -о: нечётко, тёмно-си́ний."""
    may_count = ~pl.col("upos").is_in(["VERB", "PROPN"])
    claims = claims.with_columns(
        word=pl.when(may_count).then(_word.str.replace(_NUMERALS, "${1}ё${2}")).otherwise(_word)
    )
    claims = claims.with_columns(first=_word.str.extract("^([^-]+о)(?:-|$)")).join(
        _stems(claims), "first", how="left", maintain_order="left"
    )
    rest = _word.str.strip_prefix(pl.col("first"))
    is_adverb = (rest == "") & (pl.col("main") == pl.col("beat")) & pl.col("upos").is_in(["ADV", "ADJ", "X"])
    is_half = (rest != "") & (rest != "-" + pl.col("first")) & pl.col("upos").is_in(["ADJ", "X"])
    is_half &= pl.col("main") > pl.col("beat")
    return claims.with_columns(
        word=pl.when(is_adverb | is_half).then(pl.col("dotted") + rest).otherwise(_word),
        secondary=pl.when(is_half).then("beat").otherwise("secondary"),
    ).drop("first", "dotted", "beat")


def _stems(claims: pl.DataFrame) -> pl.DataFrame:
    """The stems in -о of the adjectives that have ё. Соверше́нный stands beside совершённый, so that is not one."""
    adjectives = claims.filter(_word.str.contains("^[^-]+(?:ый|[гкх]ий)$"), pl.col("upos").is_in(["ADJ", "VERB"]))
    stems = adjectives.select("source", dotted=_word.str.head(-2) + "о", beat="main").unique()
    stems = stems.group_by("dotted", "beat").agg(sources=pl.len()).with_columns(first=plain("dotted"))
    has_yo, most = pl.col("dotted") != pl.col("first"), pl.max("sources").over("first")
    rivals = ((pl.col("sources") > 1) | (pl.col("sources") == most)).sum().over("first")
    return stems.filter(has_yo, pl.col("sources") == most, rivals == 1).drop("sources")
