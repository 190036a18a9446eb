"""The words that a guesser learns, how often each is drawn, and the runs of letters that get a vector."""

from dataclasses import dataclass, fields
from typing import ClassVar, NamedTuple, Self

import numpy as np
import pandas as pd

from pipeline.training.letters.settings import Recipe
from udarenie.guesser.encoding import RUSSIAN, Alphabet, Vowels

_UNTOLD = 0.3


@dataclass(frozen=True)
class Words:
    """What a network over letters needs of words in any language, as columns. A subclass adds the answers."""

    alphabet: ClassVar[Alphabet]

    words: np.ndarray
    lengths: np.ndarray
    families: np.ndarray
    kinds: np.ndarray
    """What the network is told of each word beside its letters."""
    emphasis: np.ndarray
    """How many times as often as is usual the word is drawn."""

    def told(self, random: np.random.Generator) -> np.ndarray:
        """`kinds`, with some words left untold, so that the network can do without."""
        untold = random.random(len(self.words)) < _UNTOLD
        return np.where(untold, self.alphabet.untold, self.kinds.T).T

    def __getitem__(self, rows: np.ndarray) -> Self:
        return type(self)(*(getattr(self, column.name)[rows] for column in fields(self)))

    def chances(self, recipe: Recipe) -> np.ndarray:
        """A verb has a hundred forms and a noun ten, and short words are both the hardest and the commonest."""
        by_length = np.take(recipe.length_weights, self.lengths - 2, mode="clip")
        weights = self.emphasis * by_length * np.bincount(self.families)[self.families] ** -recipe.family_damping
        return weights / weights.sum()


@dataclass(frozen=True)
class Examples(Words):
    alphabet = RUSSIAN

    mains: np.ndarray
    """A bit for each syllable that bears the main stress in some reading, the lowest for the first."""
    secondary: np.ndarray
    classes: np.ndarray


class Vocabulary(NamedTuple):
    keys: np.ndarray
    families: np.ndarray
    """In how many families each run is found."""


def choose_runs(examples: Words, recipe: Recipe) -> Vocabulary:
    """The runs that are drawn most, with a bias to those that many families share."""
    vowels = Vowels.of(examples.words.tolist(), examples.alphabet)
    chances, families = (
        np.repeat(column, examples.lengths) for column in (examples.chances(recipe), examples.families)
    )
    parts = []
    for window in recipe.spans:
        runs, keys = pd.factorize(vowels.runs([window])[:, 0])
        spread = np.bincount(pd.unique(runs << 32 | families) >> 32)
        parts.append((keys, spread, np.bincount(runs, chances) * np.sqrt(spread)))
    keys, spread, worth = map(np.concatenate, zip(*parts, strict=True))
    best = np.argsort(-worth, kind="stable")[: recipe.runs]
    keys, first = np.unique(keys[best], return_index=True)
    return Vocabulary(keys, spread[best][first])
