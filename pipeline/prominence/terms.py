"""The study's languages, folds and methods, and what makes a word prominent."""

import polars as pl

LANGUAGES = {"ru": "Russian", "en": "English"}
FOLDS = (1, 2, 3, 4)
ALL_FOLDS = 0
"""In place of a tested fold, for a model that has learnt from them all."""

BASELINE, BOOSTER, AVERAGE = "baseline", "booster", "average"
CLASSIFIERS = ("bayes", "entropy", "crf")
RULES = ("half", "tuned")
"""A word is called prominent from a chance of one half, as in the paper; or from the training folds' best."""

PROMINENT = (pl.col("votes") > 0) & (2 * pl.col("votes") >= pl.col("readers"))
"""Half the readers or more stress it."""
TEACHES = PROMINENT.any().over("sentence")
"""The paper learns only from sentences that have such a word."""
