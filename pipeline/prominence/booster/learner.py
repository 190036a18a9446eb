"""The stronger model: gradient boosting over all the features, and over a linear model's score from word vectors."""

from typing import Self

import lightgbm
import numpy as np
import polars as pl
from pydantic import BaseModel
from sklearn.linear_model import Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from pipeline.prominence.booster import features
from pipeline.prominence.features import GROUPS, Statistics, beside
from pipeline.prominence.settings import BoosterSettings

_NUMBERS = [
    *features.NUMBERS,
    *(name for group in GROUPS.values() for name in group if name.startswith(("class", "order"))),
]
_NAMES = [*features.NAMES, *GROUPS["pos"]]
_NUMBER_SCALE, _NAME_SCALE, _NEIGHBOUR_SCALE = 0.3, 0.5, 0.5
"""Beside a word's own vector, which has a length of about 1. Ridge penalises a smaller column more.
A stored model is read with these, so they are part of its format."""
_TREES = {"objective": "cross_entropy", "extra_trees": True, "num_threads": 1, "verbose": -1}


class Encoding(BaseModel):
    """From words with their features to rows of numbers."""

    statistics: Statistics
    names: dict[str, list[str]]
    means: list[float]
    spreads: list[float]
    length: float

    @classmethod
    def learn(cls, words: pl.DataFrame, settings: BoosterSettings) -> Self:
        statistics = Statistics.learn(words)
        words = statistics.describe(words)
        numbers = _numbers(words)
        return cls(
            statistics=statistics,
            names={name: _commonest(words[name], settings) for name in (*_NAMES, "lemma")},
            means=numbers.mean(axis=0).tolist(),
            spreads=(numbers.std(axis=0) + 1e-6).tolist(),
            length=words.select(pl.mean("norm")).item(),
        )

    def encode(self, words: pl.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        """For the trees; and for the linear model, which also gets the lemma and three words' vectors."""
        words = self.statistics.describe(words)
        numbers = (_numbers(words) - self.means) / self.spreads * _NUMBER_SCALE
        narrow = np.hstack([numbers, *(self._one_hot(words[name]) for name in _NAMES)], dtype=np.float32)
        vectors, sentences = features.vectors_of(words) / self.length, words["sentence"].to_numpy()
        neighbours = (
            np.roll(vectors, step, axis=0)
            * (np.roll(sentences, step) == sentences)[:, None]
            * np.float32(_NEIGHBOUR_SCALE)
            for step in (1, -1)
        )
        return narrow, np.hstack([narrow, self._one_hot(words["lemma"]), vectors, *neighbours], dtype=np.float32)

    def _one_hot(self, values: pl.Series) -> np.ndarray:
        known = self.names[values.name]
        codes = values.cast(pl.Enum(known), strict=False).to_physical().cast(pl.Int32).fill_null(-1).to_numpy()
        return (codes[:, None] == np.arange(len(known))) * np.float32(_NAME_SCALE)


class Booster(BaseModel):
    """Plain data, which is stored as JSON. It learns each word's `strength`, which says more than yes or no."""

    encoding: Encoding
    weights: list[float]
    intercept: float
    trees: str

    @classmethod
    def learn(cls, words: pl.DataFrame, settings: BoosterSettings) -> Self:
        encoding, strengths = Encoding.learn(words, settings), words["strength"].to_numpy()
        narrow, wide = encoding.encode(words)
        # The trees must see the linear model as it does on sentences that are new to it.
        parts = PredefinedSplit((words["sentence"].rank("dense") % settings.ridge_folds).to_numpy())
        scores = cross_val_predict(Ridge(settings.ridge), wide, strengths, cv=parts)
        linear = Ridge(settings.ridge).fit(wide, strengths)
        shape: dict[str, float] = {"num_leaves": settings.leaves, "min_data_in_leaf": settings.smallest_leaf}
        shape |= {"feature_fraction": settings.feature_share}
        options = _TREES | shape | {"learning_rate": settings.learning_rate, "seed": settings.seed}
        trees = lightgbm.train(options, lightgbm.Dataset(_stacked(words, narrow, scores), strengths), settings.trees)
        return cls(
            encoding=encoding, weights=linear.coef_.tolist(), intercept=linear.intercept_, trees=trees.model_to_string()
        )

    def chances(self, words: pl.DataFrame) -> np.ndarray:
        narrow, wide = self.encoding.encode(words)
        scores = wide @ np.array(self.weights, np.float32) + self.intercept
        return np.asarray(lightgbm.Booster(model_str=self.trees).predict(_stacked(words, narrow, scores)))


def _numbers(words: pl.DataFrame) -> np.ndarray:
    return words.select(pl.col(_NUMBERS).cast(pl.Float64)).to_numpy()


def _commonest(values: pl.Series, settings: BoosterSettings) -> list[str]:
    counts = values.value_counts().filter(pl.col("count") >= settings.least_uses)
    return counts.sort("count", values.name, descending=True)[values.name].head(settings.most_values).to_list()


def _stacked(words: pl.DataFrame, narrow: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Prominence is relative, so each score is set beside those of its sentence."""
    score = pl.col("score")
    relative = {"rank": score.rank(descending=True), "top": score - score.max(), "mean": score - score.mean()}
    relative = {name: each.over("sentence") for name, each in (relative | {"sum": score.clip(0).sum()}).items()}
    found = words.select("sentence", score=scores).select(score, *beside("score", -1.0), **relative)
    return np.hstack([narrow, found.to_numpy()], dtype=np.float32)
