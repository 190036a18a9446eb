"""Filing each claim under an entry: one spelling of one word, within which sources can disagree."""

import polars as pl

from pipeline.lexicon.tables import LISTS, REVIEWED, SOURCES, bit, plain
from pipeline.lexicon.yo import restore_yo

ENTRY = ["spelling", "lexeme", "name"]
"""Сто́ит and стои́т are two entries, and so are Ко́стей and косте́й."""
READING = [*ENTRY, "word", "main"]

_SPELLING = ["spelling", "name"]
_ANALYSIS = ["lemma", "upos", "feats"]


def with_entries(claims: pl.DataFrame) -> pl.DataFrame:
    """Sources differ on whether читается belongs to читать or to читаться, and on ё in a lemma."""
    claims = restore_yo(claims.drop("copies").cast(dict.fromkeys(["source", "upos", "feats"], pl.Categorical)))
    claims = claims.with_columns(spelling=plain("word"), name=pl.col("upos") == "PROPN")
    is_bare = pl.col("source").is_in(LISTS) | (
        (pl.col("source") == REVIEWED) & (pl.col("feats") == "") & (pl.col("upos") != "VERB")
    )
    analysed = claims.filter(~is_bare)
    bare = _with_others_yo(_find_names(claims.filter(is_bare), claims), claims)
    return pl.concat([analysed, _borrow_analyses(bare, analysed)], how="diagonal").with_columns(
        lexeme=plain("lemma").str.replace("с[яь]$", ""),
        voter=pl.col("source").replace_strict({source: bit(source) for source in SOURCES}, return_dtype=pl.UInt8),
    )


def _find_names(bare: pl.DataFrame, claims: pl.DataFrame) -> pl.DataFrame:
    """The list of words with ё has Алёшка too. A word there is a name if the other sources have it only as one."""
    others = claims.filter(pl.col("name") | ~pl.col("source").is_in(LISTS)).join(bare, "spelling", how="semi")
    names = others.group_by("spelling").agg(pl.col("name").all()).filter("name")["spelling"].implode()
    is_name = pl.col("name") | pl.col("spelling").is_in(names)
    return bare.with_columns(
        name=is_name, upos=pl.when(is_name).then(pl.lit("PROPN")).otherwise("upos").cast(pl.Categorical)
    )


def _with_others_yo(bare: pl.DataFrame, claims: pl.DataFrame) -> pl.DataFrame:
    """Festvox often lacks ё, so it votes only on the stress."""
    dotted = claims.filter("name", pl.col("word") != pl.col("spelling")).select("spelling", "main", "word").sort("word")
    dotted = dotted.unique(["spelling", "main"], keep="first").with_columns(source=pl.lit("festvox", pl.Categorical))
    return bare.update(dotted, on=["source", "spelling", "main"])


def _borrow_analyses(bare: pl.DataFrame, analysed: pl.DataFrame) -> pl.DataFrame:
    """A list does not say which word it means, so its reading is filed under the words that have that reading.

    If none has, it is a rival to those that the list leaves without one. Failing that, it is a word of its own.
    """
    known = analysed.join(bare, _SPELLING, how="semi").select(*_SPELLING, "word", "main", *_ANALYSIS).unique()
    reading = [*_SPELLING, "word", "main"]
    agreeing = bare.drop(_ANALYSIS).join(known, reading)
    unmatched = bare.join(known, reading, how="anti")
    rivals = unmatched.drop(_ANALYSIS).join(known.drop("word", "main").unique(), _SPELLING)
    rivals = rivals.join(agreeing, ["source", *_SPELLING, "lemma"], how="anti")
    own = unmatched.join(rivals, ["source", *reading], how="anti")
    return pl.concat([agreeing, rivals, own], how="diagonal").unique()
