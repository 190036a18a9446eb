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


def rescaled(given: str) -> pl.Expr:
    """The column `share`, changed so that the readings' shares are in the proportion of a column, where that is filled.

    A spelling's names keep their part of it, and so do its common words.
    """
    share, kind = pl.col("share"), ["spelling", "name"]
    wanted = pl.col(given).fill_null(0) * share / share.sum().over(*kind, "word", "main")
    wanted += _NEVER_ZERO * share
    is_given = pl.col(given).is_not_null().any().over(kind)
    return pl.when(is_given).then(wanted / wanted.sum().over(kind) * share.sum().over(kind)).otherwise(share)
