"""What the stronger model knows beyond the paper's features: frequency, position, shape and punctuation."""

import numpy as np
import polars as pl
from wordfreq import zipf_frequency

from pipeline.prominence.features import beside

_COMMON = 5.5
"""On the Zipf scale. Nearly all words above it are function words."""

_LOWER, _POSITION, _FREQUENCY = pl.col("word").str.to_lowercase(), pl.col("position"), pl.col("frequency")
_SYLLABLES = _LOWER.str.count_matches("[aeiouyаеёиоуыэюя]")
_CAPITAL = pl.col("word").str.contains(r"^\p{Lu}")

_OF_THE_WORD = {
    "letters": pl.col("word").str.len_chars(),
    "syllables": _SYLLABLES,
    "capital": _CAPITAL,
    "all_capitals": pl.col("word").str.contains(r"^\p{Lu}{2,}$"),
    "to_head": (pl.col("head") - _POSITION) * (pl.col("head") > 0),
    "in_phrase": _POSITION.rank().over("sentence", "phrase"),
    "to_phrase_end": _POSITION.rank(descending=True).over("sentence", "phrase"),
    "mention": _POSITION.rank().over("sentence", "lemma"),
    "mentions": pl.len().over("sentence", "lemma"),
}
_IN_THE_SENTENCE = {
    "words": pl.len(),
    "to_end": pl.len() - _POSITION,
    "progress": _POSITION / pl.len(),
    "syllables_before": _SYLLABLES.cum_sum() - _SYLLABLES,
    "syllables_after": _SYLLABLES.cum_sum(reverse=True) - _SYLLABLES,
    "capitals": _CAPITAL.mean(),
    "rarity_rank": _FREQUENCY.rank(),
    "above_rarest": _FREQUENCY - _FREQUENCY.min(),
    "mean_frequency": _FREQUENCY.mean(),
    "content_words": (_FREQUENCY < _COMMON).sum(),
    "content_words_left": (_FREQUENCY < _COMMON).cum_sum(reverse=True),
    **{f"below_top_{name}": pl.col(name).max() - pl.col(name) for name in ("norm", "centrality")},
}
_EDGES = {"frequency": 9.0, "letters": 0}

NUMBERS = [
    *("position", "frequency", "norm", "centrality", "dependents", *_OF_THE_WORD, *_IN_THE_SENTENCE),
    *(f"{name}_{side}" for name in _EDGES for side in ("before", "after")),
]
NAMES = ["relation", "sign", "sign_before", "last_sign"]


def vectors_of(words: pl.DataFrame) -> np.ndarray:
    return words["vector"].explode().to_numpy().reshape(len(words), -1)


def add_features(words: pl.DataFrame, language: str) -> pl.DataFrame:
    """None of them depends on a label, or on another sentence."""
    spellings = words.select(_LOWER.unique()).to_series()
    dependents = words.group_by("sentence", position="head").agg(dependents=pl.len())
    words = words.join(dependents, ["sentence", "position"], "left", maintain_order="left").with_columns(
        *_geometry(words),
        pl.col("dependents").fill_null(0),
        frequency=_LOWER.replace_strict({word: float(zipf_frequency(word, language)) for word in spellings}),
        sign=pl.col("after").str.head(1),
        last_sign=pl.col("after").last().over("sentence").str.head(1),
        phrase=(pl.col("after") != "").shift(1, fill_value=False).cum_sum().over("sentence"),
    )
    words = words.with_columns(
        **_OF_THE_WORD, **{name: feature.over("sentence") for name, feature in _IN_THE_SENTENCE.items()}
    )
    return words.with_columns(side for name, edge in (_EDGES | {"sign": "^"}).items() for side in beside(name, edge))


def _geometry(words: pl.DataFrame) -> list[pl.Series]:
    """A vector's length, and its cosine with the sum of its sentence's."""
    vectors, is_first = vectors_of(words), (words["position"] == 1).to_numpy()
    sums = np.add.reduceat(vectors, np.flatnonzero(is_first))[is_first.cumsum() - 1]
    norms = np.linalg.norm(vectors, axis=1)
    cosines = (vectors * sums).sum(axis=1) / np.maximum(norms * np.linalg.norm(sums, axis=1), 1e-6)
    return [pl.Series("norm", norms), pl.Series("centrality", cosines)]
