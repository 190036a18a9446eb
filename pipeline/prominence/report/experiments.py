"""The paper's three experiments, as parts of one corpus, and their scores in draws of whole sentences."""

from typing import NamedTuple, Self

import numpy as np
import polars as pl

from pipeline.prominence.tables import WORDS
from pipeline.prominence.terms import ALL_FOLDS, AVERAGE, CLASSIFIERS, PROMINENT, TEACHES
from pipeline.training.bootstrap import Bootstrap, divide

_PLACE = ["sentence", "position"]


class Experiment:
    """Some words, and what each model said of them. A score has its value, and then its draws."""

    def __init__(self, words: pl.DataFrame, said: pl.DataFrame) -> None:
        self.words, self._said = words, said
        self._bootstrap = Bootstrap(words["sentence"].to_numpy())

    def where(self, condition: pl.Expr) -> "Experiment":
        return Experiment(self.words.filter(condition), self._said)

    def answers(self, method: str, rule: str) -> pl.DataFrame:
        said = self._said.filter(method=method, rule=rule).select(*_PLACE, "chance", "called")
        return self.words.join(said, _PLACE, maintain_order="left")

    def scores(self, method: str, rule: str) -> dict[str, np.ndarray]:
        flags = self.answers(method, rule).select("called", truth=PROMINENT, right=pl.col("called") & PROMINENT)
        called, truth, right = map(self._bootstrap.sums, flags.to_numpy().T)
        return {
            "recall": divide(right, truth),
            "precision": divide(right, called),
            "F1": divide(2 * right, truth + called),
        }

    def top_word(self, method: str | None, rule: str, is_right: pl.Expr) -> np.ndarray:
        """The share of sentences whose likeliest word is right. With no method, a word is taken by chance."""
        words = self.answers(method, rule) if method else self.words.with_columns(chance=0)
        is_top = pl.col("chance") == pl.max("chance").over("sentence")
        share = is_top / is_top.sum().over("sentence")  # Words that tie share their sentence.
        return self._bootstrap.ratio(*words.select(right=share * is_right, whole=share).to_numpy().T)


class Corpus(NamedTuple):
    words: pl.DataFrame
    first: Experiment
    """Sentences with a prominent word."""
    second: Experiment
    """These, and up to as many without one."""
    third: Experiment
    """Sentences in which only a minority stressed any word. One reader's corpus has none."""

    @classmethod
    def of(cls, words: pl.DataFrame, said: pl.DataFrame) -> Self:
        averaged = (
            said.filter(pl.col("method").is_in(CLASSIFIERS)).sort("method").group_by(*WORDS.key, "rule", "tested")
        )
        average = averaged.agg(pl.mean("chance", "threshold"), method=pl.lit(AVERAGE))
        said = pl.concat([said, average], how="diagonal").with_columns(called=pl.col("chance") >= pl.col("threshold"))
        in_folds, of_all = said.filter(pl.col("tested") != ALL_FOLDS), said.filter(tested=ALL_FOLDS)
        teaching, others = words.filter(TEACHES), words.filter(~TEACHES)
        added = others["sentence"].unique().sort().shuffle(seed=0).head(teaching["sentence"].n_unique())
        return cls(
            words,
            Experiment(teaching, in_folds),
            Experiment(pl.concat([teaching, others.filter(pl.col("sentence").is_in(added.to_list()))]), in_folds),
            Experiment(words.join(of_all, _PLACE, "semi", maintain_order="left"), of_all),
        )

    def best_classifier(self, rule: str) -> str:
        return max(CLASSIFIERS, key=lambda method: self.first.scores(method, rule)["F1"][0])
