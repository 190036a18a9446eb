"""The prominence of each word of a user's text."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

import polars as pl
from razdel import sentenize

from pipeline.prominence.booster.features import add_features
from pipeline.prominence.booster.jobs import Model
from pipeline.prominence.syntax import analyse_russian
from pipeline.prominence.vectors import russian_vectors
from pipeline.prominence.words import MAX_WORDS

_PART = r"[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad])*"
_WORD = re.compile(rf"{_PART}(?:[-'’+]{_PART})*")
_PASSAGE = re.compile(r"\S(?:(?!\n[^\S\n]*\n).){0,5000}(?!\S)|\S+", re.DOTALL)
"""An empty line ends a sentence."""
_PLAIN = str.maketrans({"—": "-", "–": "-", "…": "..."})
_COLUMNS = ["sentence", "position", "word", "after", "start", "end"]
_BATCH = 10_000
"""Words."""


class Word(NamedTuple):
    start: int
    end: int
    prominence: float


def rate(model: Model, text: str) -> Iterator[list[Word]]:
    """Each sentence's words, with their offsets in the text."""
    for rows in _batches(text, model.signs):
        words = analyse_russian(pl.DataFrame(rows, _COLUMNS, orient="row"))
        chances = model.booster.chances(add_features(words.with_columns(russian_vectors(words)), "ru"))
        for _, found in groupby(words.select("sentence", "start", "end", chance=chances).rows(), itemgetter(0)):
            yield [Word(*row[1:]) for row in found]


def _batches(text: str, signs: str) -> Iterator[list[tuple]]:
    rows = []
    for number, spans in enumerate(_sentences(text)):
        for position, (start, end, following) in enumerate(spans, 1):
            after = "".join(sign for sign in text[end:following].translate(_PLAIN) if sign in signs)
            rows.append((number, position, text[start:end], after, start, end))
        if len(rows) >= _BATCH:
            yield rows
            rows = []
    if rows:
        yield rows


def _sentences(text: str) -> Iterator[list[tuple[int, int, int]]]:
    """Where each word starts and ends, and where the signs after it end. A very long sentence is cut."""
    for passage in _PASSAGE.finditer(text):
        for sentence in sentenize(passage[0]):
            start, end = passage.start() + sentence.start, passage.start() + sentence.stop
            words = [word.span() for word in _WORD.finditer(text, start, end)]
            spans = [(word[0], word[1], following[0]) for word, following in pairwise([*words, (end, end)])]
            yield from (spans[at : at + MAX_WORDS] for at in range(0, len(spans), MAX_WORDS))
