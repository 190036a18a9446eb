"""Тво́рог means just what творо́г does, so no context can choose between them. They are given the same analyses."""

import polars as pl

from pipeline.lexicon.tables import STANDINGS, USUAL

_READING = ["spelling", "word", "main"]


def align_variants(rows: pl.DataFrame) -> pl.DataFrame:
    """A variant, a dated reading or a slip takes the senses and tags of the usual reading that it stands in for.

    That is one with its tag and lemma, or else with its lemma. A variant that has neither takes the commonest.
    """
    unusual = rows.filter(pl.col("standing").is_in(STANDINGS[1:]))
    usual = rows.filter(standing=USUAL).select("spelling", "name", "lemma", "sense", "tag", "share")
    pairs = unusual.join(usual, ["spelling", "name"], suffix="_usual")
    same_lemma = pl.col("lemma") == pl.col("lemma_usual")
    likeness = same_lemma.cast(pl.Int8) * (1 + (pl.col("tag") == pl.col("tag_usual")))
    pairs = pairs.filter(same_lemma | (pl.col("standing") == "variant"))
    pairs = pairs.sort(likeness, "share_usual", "sense_usual", "tag_usual", maintain_order=True)
    chosen = pairs.unique([*_READING, "sense", "tag"], keep="last", maintain_order=True)
    aligned = chosen.with_columns(lemma="lemma_usual", sense="sense_usual", tag="tag_usual").select(rows.columns)
    rows = pl.concat([rows.join(chosen, [*_READING, "sense", "tag"], how="anti", maintain_order="left"), aligned])
    analysis = [*_READING, "sense", "tag"]
    return rows.with_columns(pl.sum("share").over(analysis).clip(0, 1)).unique(
        analysis, keep="first", maintain_order=True
    )
