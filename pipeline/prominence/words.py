"""From a corpus's rows to words with their punctuation, labels and folds."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

import numpy as np
import polars as pl

from pipeline.core.errors import PipelineError
from pipeline.prominence.corpora.rows import Row
from pipeline.prominence.terms import FOLDS, TEACHES
from pipeline.training.folds import assign_folds

MAX_WORDS = 200
_CORE = re.compile(r"[^\W_](?:.*(?:[^\W_]|[\u0300\u0301]))?")
_SCHEMA = {"sentence": pl.Int32, "position": pl.Int16, "word": pl.String, "after": pl.String}
_LABELS = {"votes": pl.Int16, "readers": pl.Int16, "strength": pl.Float32, "pos": pl.String}


def gather(rows: Iterable[Row]) -> pl.DataFrame:
    """Punctuation is never judged, and joins the word before it."""
    words, seen = list[list](), set[str]()
    for number, (name, sentence) in enumerate(groupby(rows, attrgetter("sentence"))):
        if name in seen:
            raise PipelineError(f"sentence {name[:40]!r} is in two places: its rows must follow one another")
        seen.add(name)
        position = 0
        for row in sentence:
            core = _CORE.search(row.word)
            if position:
                words[-1][3] += row.word[: core.start()] if core else row.word
            if core:
                words.append([number, position := position + 1, core[0], row.word[core.end() :], *row[2:]])
        if position > MAX_WORDS:
            raise PipelineError(f"sentence {name[:40]!r} has {position} words, and the limit is {MAX_WORDS}")
    if not words:
        raise PipelineError("the corpus has no words")
    frame = pl.DataFrame(words, _SCHEMA | _LABELS, orient="row")
    frame = frame.with_columns(pl.col("readers").fill_null(pl.max("votes").clip(1)))
    return frame.with_columns(pl.col("strength").fill_null(pl.col("votes") / pl.col("readers")))


def in_folds(words: pl.DataFrame, seed: int) -> pl.DataFrame:
    """Sentences with the same words share a fold. Those that teach are dealt out first, and so evenly."""
    text = pl.col("word").str.to_lowercase().str.join(" ").over("sentence")
    units = words.select(unit=text.rank("dense"), teaches=TEACHES).with_columns(pl.col("teaches").any().over("unit"))
    numbers, teaches = units["unit"].to_numpy(), units["teaches"].to_numpy()
    folds = (1 + numbers % len(FOLDS)).astype(np.int8)
    folds[teaches] = assign_folds(numbers[teaches], len(FOLDS), seed, "sentences with a prominent word")
    return words.with_columns(fold=folds)
