"""One corpus, with one fold held out. Every choice is made on the other folds, each held out in its turn."""

from typing import NamedTuple, Self

import numpy as np
import polars as pl
from sklearn.metrics import f1_score, precision_recall_curve

from pipeline.prominence.terms import ALL_FOLDS, FOLDS, PROMINENT, TEACHES

Pair = tuple[pl.DataFrame, pl.DataFrame]


class Trial(NamedTuple):
    tested: int
    train: pl.DataFrame
    test: pl.DataFrame

    @classmethod
    def all_of(cls, words: pl.DataFrame) -> list[Self]:
        """The folds, for experiments 1 and 2; and experiment 3's, if some sentences have only a minority's votes."""
        teaching = words.filter(TEACHES)
        trials = [cls(fold, teaching.filter(pl.col("fold") != fold), words.filter(fold=fold)) for fold in FOLDS]
        minority = words.filter(~TEACHES, pl.max("votes").over("sentence") > 0)
        return trials + [cls(ALL_FOLDS, teaching, minority)] * bool(len(minority))

    def inner(self) -> list[Pair]:
        folds = [fold for fold in FOLDS if fold != self.tested]
        return [(self.train.filter(pl.col("fold") != fold), self.train.filter(fold=fold)) for fold in folds]

    def judge(self, rule: str, inner_chances: np.ndarray) -> tuple[float, float]:
        """The F1 of chances for the held-out sides of `inner`, and the rule's threshold."""
        truth = self.train.sort("fold", maintain_order=True).select(PROMINENT).to_series().to_numpy()
        if rule == "half":
            return f1_score(truth, inner_chances >= 0.5, zero_division=0), 0.5
        precision, recall, thresholds = precision_recall_curve(truth, inner_chances)
        scores = (2 * precision * recall / np.maximum(precision + recall, 1e-9))[:-1]
        return scores.max(), float(thresholds[scores.argmax()])

    def answer(self, method: str, rule: str, chances: np.ndarray, inner_chances: np.ndarray) -> pl.DataFrame:
        return self.test.select(
            "language",
            "sentence",
            "position",
            method=pl.lit(method),
            rule=pl.lit(rule),
            tested=self.tested,
            chance=pl.Series(chances, dtype=pl.Float32),
            threshold=pl.lit(self.judge(rule, inner_chances)[1], pl.Float32),
        )
