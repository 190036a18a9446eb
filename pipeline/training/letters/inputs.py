"""From words to the arrays of a training job: how often each word is drawn, and which n-grams get a vector."""

from dataclasses import dataclass, fields
from functools import partial
from typing import ClassVar, NamedTuple, Self

import numpy as np
import pandas as pd

from pipeline.training.inputs import Arrays
from pipeline.training.letters.settings import Recipe
from udarenie.guesser.encoding import NAME, NEAR, RUSSIAN, UNKNOWN, VOWEL, YO, Alphabet, E, Vowels, encode
from udarenie.guesser.network import DOTS, MAIN, SECONDARY

_SAMPLE = 20_000

encode_russian = partial(encode, alphabet=RUSSIAN)


@dataclass(frozen=True)
class Words:
    """What the network needs of words in any language, as columns. A subclass adds the answers."""

    alphabet: ClassVar[Alphabet]
    constants: ClassVar[dict[str, int]]
    """How many `codes` of letters and kinds there are, how many scores `by_vowel` and `by_word`, and any others."""

    words: np.ndarray
    lengths: np.ndarray
    families: np.ndarray
    kinds: np.ndarray
    """What the network is told of each word beside its letters: one code, or a row of them."""
    emphasis: np.ndarray
    """How many times as often as is usual the word is drawn."""

    def __getitem__(self, rows: np.ndarray) -> Self:
        return type(self)(*(getattr(self, column.name)[rows] for column in fields(self)))

    def chances(self, recipe: Recipe) -> np.ndarray:
        """A verb has a hundred forms and a noun ten, and short words are both the hardest and the commonest."""
        by_length = np.take(recipe.length_weights, self.lengths - 2, mode="clip")
        weights = self.emphasis * by_length * np.bincount(self.families)[self.families] ** -recipe.family_damping
        return weights / weights.sum()


@dataclass(frozen=True)
class RussianWords(Words):
    alphabet = RUSSIAN
    constants: ClassVar[dict[str, int]] = {
        **{"codes": NAME + 1, "by_vowel": 3, "by_word": 3},
        **{"main_score": MAIN, "secondary_score": SECONDARY, "yo_score": DOTS},
        **{"vowel_place": VOWEL, "e": E, "yo": YO},
    }

    mains: np.ndarray
    """A bit for each syllable that bears the main stress in some reading, the lowest for the first."""
    secondary: np.ndarray
    classes: np.ndarray


class Ngrams(NamedTuple):
    keys: np.ndarray
    families: np.ndarray
    """In how many families of words each is found."""


def job_arrays(words: Words, recipe: Recipe) -> Arrays:
    """Encoded whole, the words would take a gigabyte, so training calls the library's `encode` on each batch.

    What that gives on a sample is stored too: a change to its behaviour then retrains, and a tidy-up does not.
    """
    ngrams = choose_ngrams(words, recipe)
    sizes = {"near": len(NEAR), "untold": words.alphabet.untold, "unknown": UNKNOWN, **words.constants}
    return {
        **{column.name: getattr(words, column.name) for column in fields(words)},
        **{name: np.array(value) for name, value in sizes.items()},
        "chances": words.chances(recipe),
        "keys": ngrams.keys,
        "ngram_families": ngrams.families,
        "encoded_sample": _encoded_sample(words, recipe, ngrams.keys),
    }


def choose_ngrams(words: Words, recipe: Recipe) -> Ngrams:
    """Those that are drawn most, with a bias to those that many families share."""
    vowels = Vowels.of(words.words.tolist(), words.alphabet)
    chances, families = (np.repeat(column, words.lengths) for column in (words.chances(recipe), words.families))
    parts = []
    for window in recipe.spans:
        numbers, keys = pd.factorize(vowels.ngrams([window])[:, 0])
        spread = np.bincount(pd.unique(numbers << 32 | families) >> 32)
        parts.append((keys, spread, np.bincount(numbers, chances) * np.sqrt(spread)))
    keys, spread, worth = map(np.concatenate, zip(*parts, strict=True))
    best = np.argsort(-worth, kind="stable")[: recipe.runs]
    keys, first = np.unique(keys[best], return_index=True)
    return Ngrams(keys, spread[best][first])


def _encoded_sample(words: Words, recipe: Recipe, keys: np.ndarray) -> np.ndarray:
    sample = words[np.arange(0, len(words.words), len(words.words) // _SAMPLE + 1)]
    batches = (sample[sample.lengths == length] for length in np.unique(sample.lengths))
    encoded = (encode(batch.words.tolist(), batch.kinds, recipe.spans, keys, words.alphabet) for batch in batches)
    return np.concatenate([part.ravel() for parts in encoded for part in parts])
