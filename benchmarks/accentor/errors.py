"""Scoring marked text against gold, word by word."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

import udarenie
from pipeline.core.errors import PipelineError
from udarenie.text.letters import VOWELS
from udarenie.text.notation import ACUTE, GRAVE, bare

_WORD = re.compile(f"(?i)[а-яёѐѝ][а-яёѐѝ{ACUTE}{GRAVE}]*")
_VOWEL = re.compile(f"[{VOWELS}ѐѝ]{ACUTE}?")
_MOST_FOR_A_NAME = 5
KINDS = ["homograph", "unknown word", "name", "lexicon"]


class Trial(NamedTuple):
    start: int
    gold: str
    said: str
    scored: bool
    wrong: bool
    wrong_yo: bool


def trials(gold: str, said: str) -> Iterator[Trial]:
    """A word is scored if it has two vowels or more and one main stress in the gold. No mark is an error."""
    if bare(said) != bare(gold):
        raise PipelineError("a tool changed the text beyond stress marks and ё")
    for plain, expected, got in zip(_WORD.finditer(bare(gold)), *map(_WORD.findall, (gold, said)), strict=True):
        ours, theirs = (_VOWEL.findall(word.lower()) for word in (expected, got))
        scored = len(ours) > 1 and len(_stressed(ours)) == 1
        wrong = scored and _stressed(ours) != _stressed(theirs)
        yield Trial(plain.start(), expected, got, scored, wrong, _dots(ours) != _dots(theirs))


def judge(gold: str, said: str) -> pd.DataFrame:
    """The trials, with the kind of each word and our confidence in it. A name counts at most five errors."""
    frame = pd.DataFrame(trials(gold, said))
    words = pd.DataFrame(
        [(word.start, _kind(word), word.confidence) for word in udarenie.analyse(bare(gold))],
        columns=["start", "kind", "confidence"],
    )
    frame = pd.merge_asof(frame, words, on="start")
    spelling = frame["gold"].map(bare)
    for column in ("wrong", "wrong_yo"):
        frame[f"{column}_counted"] = frame[column] & (
            spelling.str.islower() | (frame[column].groupby(spelling).cumsum() <= _MOST_FOR_A_NAME)
        )
    return frame


def by_kind(frame: pd.DataFrame) -> list[int]:
    counts = Counter(frame.loc[frame["wrong_counted"], "kind"])
    return [counts[kind] for kind in KINDS]


def _kind(word: udarenie.Analysis) -> str:
    if word.source == "guesser":
        return "name" if word.text[0].isupper() else "unknown word"
    return "homograph" if word.source == "context" else "lexicon"


def _dots(vowels: list[str]) -> list[int]:
    return [at for at, vowel in enumerate(vowels) if vowel[0] == "ё"]


def _stressed(vowels: list[str]) -> list[int]:
    marked = [at for at, vowel in enumerate(vowels) if ACUTE in vowel]
    return [at for at in marked if at not in _dots(vowels)] or marked or _dots(vowels)[-1:]
