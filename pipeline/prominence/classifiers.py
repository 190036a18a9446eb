"""The paper's three classifiers. Each learns from some words' named features, and gives others their chances."""

from collections.abc import Callable
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl
import pycrfsuite
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import CategoricalNB
from sklearn.preprocessing import OneHotEncoder

from pipeline.prominence.terms import PROMINENT

_CRF = {"c1": 0, "c2": 0.5, "max_iterations": 50}
"""The same penalty as the logistic regression's, and CRF++'s default."""


def bayes(train: pl.DataFrame, test: pl.DataFrame, columns: list[str]) -> np.ndarray:
    known, asked = _codes(train, test, columns)
    model = CategoricalNB(alpha=0.5, min_categories=known.max(axis=0) + 1).fit(known, _labels(train))
    return model.predict_proba(asked)[:, -1]


def entropy(train: pl.DataFrame, test: pl.DataFrame, columns: list[str]) -> np.ndarray:
    known, asked = _codes(train, test, columns)
    encoder = OneHotEncoder(handle_unknown="ignore")
    model = LogisticRegression(solver="liblinear", intercept_scaling=10).fit(
        encoder.fit_transform(known), _labels(train)
    )
    return model.predict_proba(encoder.transform(asked))[:, -1]


def crf(train: pl.DataFrame, test: pl.DataFrame, columns: list[str]) -> np.ndarray:
    trainer, tagger = pycrfsuite.Trainer(params=_CRF, verbose=False), pycrfsuite.Tagger()
    features = pl.concat_list(*columns, pl.lit("bias")).alias("features")
    labelled = train.select("sentence", features, label=PROMINENT.cast(pl.String))
    for _, items, labels in labelled.group_by("sentence", maintain_order=True).agg(pl.all()).rows():
        trainer.append(items, labels)
    with TemporaryDirectory() as folder:
        trainer.train(path := f"{folder}/model")
        tagger.open(path)
    chances = []
    for _, items in test.select("sentence", features).group_by("sentence", maintain_order=True).agg(pl.all()).rows():
        tagger.set(items)
        chances += [tagger.marginal("true", at) for at in range(len(items))]
    return np.clip(chances, 0, 1)


def _labels(words: pl.DataFrame) -> np.ndarray:
    return words.select(PROMINENT).to_series().to_numpy()


def _codes(train: pl.DataFrame, test: pl.DataFrame, columns: list[str]) -> list[np.ndarray]:
    """Values are numbered from 1, and 0 is for one that training did not have."""
    codes = [pl.col(name).cast(pl.Enum(train[name].unique().sort()), strict=False).to_physical() for name in columns]
    return [
        words.select((code.cast(pl.Int32) + 1).fill_null(0) for code in codes).to_numpy() for words in (train, test)
    ]


CLASSIFY: dict[str, Callable[[pl.DataFrame, pl.DataFrame, list[str]], np.ndarray]] = {
    "bayes": bayes,
    "entropy": entropy,
    "crf": crf,
}
