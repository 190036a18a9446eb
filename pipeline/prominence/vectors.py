"""Word vectors: natasha's for Russian, and for English those of a small encoder that reads the whole sentence."""

from itertools import chain
from pathlib import Path

import numpy as np
import polars as pl

from pipeline.prominence.syntax import embedding

_LONGEST = 512
"""The most tokens that the encoder takes."""


def russian_vectors(words: pl.DataFrame) -> pl.Series:
    table, pairs = embedding(), words.select(pl.col("word").str.to_lowercase(), "lemma").rows()
    known = [next((each for each in pair if each in table), "<unk>") for pair in pairs]
    found = {word: table[word] for word in set(known)}
    return _as_column(np.array([found[word] for word in known]))


def english_vectors(words: pl.DataFrame, model: Path, vocabulary: Path) -> pl.Series:
    """A word's vector is that of its first token."""
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

    encoder, tokenizer = InferenceSession(model), Tokenizer.from_file(vocabulary).compile()
    opening, closing = tokenizer.encode("", padding=None).ids
    vectors = []
    for (texts,) in (
        words.group_by("sentence", maintain_order=True).agg(pl.col("word") + pl.col("after")).drop("sentence").rows()
    ):
        room = (_LONGEST - 2) // len(texts)
        tokens = [each.ids[:room] for each in tokenizer.encode_batch(texts, add_special_tokens=False, padding=None)]
        ids = np.array([[opening, *chain(*tokens), closing]])
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors.append(encoder.run(None, given)[0][0, np.cumsum([1, *map(len, tokens[:-1])])])
    return _as_column(np.concatenate(vectors))


def _as_column(vectors: np.ndarray) -> pl.Series:
    return pl.Series("vector", vectors, pl.Array(pl.Float32, vectors.shape[1])).arr.to_list()
