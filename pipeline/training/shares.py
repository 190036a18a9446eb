"""Splitting each spelling's uses among its analyses, with no labels."""

import numpy as np
import polars as pl

_NEVER_ZERO = 1e-3
"""A reading that is given no share keeps about this much of its own."""


def estimate_shares(rows: pl.DataFrame, smoothing: float, rounds: int) -> np.ndarray:
    """Each row's share of its `spelling`, by EM, as the rate of its `sense` times that of its `tag` and its `trust`.

    So за́пах, whose other forms are common, gets nearly all of the spelling's `uses` from запа́х, whose other forms are
    not. `smoothing` is the number of uses that are added to each sense and each tag.
    """
    spelling, sense, tag = (rows[name].rank("dense").to_numpy() - 1 for name in ("spelling", "sense", "tag"))
    uses, trust = rows["uses"].to_numpy(), rows["trust"].to_numpy()
    of_sense, of_tag = np.ones(sense.max() + 1), np.ones(tag.max() + 1)
    for _ in range(rounds):
        rates = of_sense[sense] * of_tag[tag] * trust
        shares = rates / np.bincount(spelling, rates)[spelling]
        of_sense = (np.bincount(sense, shares * uses) + smoothing) / np.bincount(sense, of_tag[tag] * trust)
        of_tag = (np.bincount(tag, shares * uses) + smoothing) / np.bincount(tag, of_sense[sense] * trust)
    return shares


def rescale(rows: pl.DataFrame) -> pl.DataFrame:
    """Change each row's `share`, so that a spelling's readings are in the proportion of `given`, where that is filled.

    If none of its names has a given share, they keep their part of the spelling, and the same holds for common words.
    """
    share, given, kind = pl.col("share"), pl.col("given"), ["spelling", "is_given"]
    of_reading = share / share.sum().over("name", "word", "main")
    rows = rows.with_columns(
        wanted=given.fill_null(0) * of_reading + _NEVER_ZERO * share,
        is_given=given.is_not_null().any().over("spelling", "name"),
    )
    wanted = pl.col("wanted") / pl.sum("wanted").over(kind) * share.sum().over(kind)
    return rows.with_columns(share=wanted.clip(0, 1)).drop("wanted", "is_given")
