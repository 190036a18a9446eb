"""Lemmas, parts of speech and dependencies."""

from functools import cache
from typing import Any

import polars as pl
from natasha import NewsEmbedding, NewsMorphTagger, NewsSyntaxParser

from pipeline.sources.morphology import lemmatise
from udarenie.text.letters import drop_yo

embedding = cache(NewsEmbedding)
_MARKS = "[\u0300\u0301\u00ad+]"
"""Stress marks and soft hyphens. Words lose these, and the dots of ё, which the parser and vectors seldom have."""


def analyse_english(words: pl.DataFrame) -> pl.DataFrame:
    """The corpus has its own parts of speech, and no parse."""
    return words.with_columns(lemma=pl.col("word").str.to_lowercase(), head=0, relation=pl.lit(""))


def analyse_russian(words: pl.DataFrame) -> pl.DataFrame:
    """Many of natasha's parses are not trees, so only each word's own head and relation are taken."""
    composed = pl.col("word").str.normalize("NFD").str.replace_all(_MARKS, "").str.normalize("NFC")
    words = words.with_columns(composed.str.replace_many(["ё", "Ё"], ["е", "Е"]))
    sentences = words.group_by("sentence", maintain_order=True).agg("word", "after").drop("sentence").rows()
    inputs = [_tokens(*sentence) for sentence in sentences]
    order = sorted(range(len(inputs)), key=lambda at: len(inputs[at][0]))  # A batch is padded to its longest.
    tagged, parsed = (dict(zip(order, model.map([inputs[at][0] for at in order]), strict=True)) for model in _models())
    rows = []
    for at, (_, places) in enumerate(inputs):
        positions = {str(place + 1): position for position, place in enumerate(places, 1)}
        for position, place in enumerate(places, 1):
            link = parsed[at].tokens[place]
            head = positions.get(link.head_id, 0)
            rows.append((tagged[at].tokens[place].pos, head * (head != position), link.rel))
    lemmas = {word: drop_yo(lemmatise(word[:100].lower())) for word in words["word"].unique()}
    found = pl.DataFrame(rows, ["pos", "head", "relation"], orient="row")
    return words.with_columns(*found, lemma=pl.col("word").replace_strict(lemmas))


@cache
def _models() -> tuple[Any, Any]:
    return NewsMorphTagger(embedding()), NewsSyntaxParser(embedding())


def _tokens(words: list[str], after: list[str]) -> tuple[list[str], list[int]]:
    """Words and signs in turn, and where the words are among them."""
    tokens, places = list[str](), []
    for word, signs in zip(words, after, strict=True):
        places.append(len(tokens))
        tokens += [word, *dict.fromkeys(signs[:3])]
    return tokens, places
