"""Training batches, in which a word often poses as one that no dictionary has."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

import numpy as np

from pipeline.training.letters.examples import Examples, Vocabulary, Words
from pipeline.training.letters.settings import Recipe
from udarenie.guesser.encoding import UNKNOWN, VOWEL, YO, E, encode

_NOVELTY = 0.7
"""A word that poses as new loses its own family's runs, and one found in n families at the rate n^(-1 / this)."""

Drawn = TypeVar("Drawn", bound=Words)


class Batch(NamedTuple):
    letters: np.ndarray
    runs: np.ndarray
    mains: np.ndarray
    """For each vowel, its share of the main stress."""
    secondary: np.ndarray
    """For each vowel, 1 if it bears the secondary stress."""
    dots: np.ndarray
    """For each vowel, 1 for a stressed ё and -1 for a stressed е, unless the letters show which."""
    classes: np.ndarray


def draw(
    examples: Drawn, vocabulary: Vocabulary, recipe: Recipe, random: np.random.Generator
) -> Iterator[tuple[Drawn, np.ndarray, np.ndarray]]:
    """Words of one length, so that nothing is padded, with their letters and runs."""
    size, chances = recipe.schedule.batch_size, examples.chances(recipe)
    groups = [np.flatnonzero(examples.lengths == length) for length in np.unique(examples.lengths)]
    bounds = [np.cumsum(chances[group]) for group in groups]
    shares = np.array([bound[-1] for bound in bounds])
    spread = np.append(np.inf, vocabulary.families)
    while True:
        at = random.choice(len(groups), p=shares / shares.sum())
        drawn = examples[groups[at][np.searchsorted(bounds[at], random.random(size) * shares[at])]]
        letters, runs = encode(drawn.words.tolist(), drawn.told(random), recipe.spans, vocabulary.keys, drawn.alphabet)

        new = random.random((size, 1, 1)) < recipe.as_new
        unfamiliar = spread[runs] <= new * (1 - random.random((size, 1, 1))) ** -_NOVELTY
        runs[unfamiliar | (random.random(runs.shape, np.float32) < recipe.run_dropout * (1 + new))] = UNKNOWN
        yield drawn, letters, runs


def batches(examples: Examples, vocabulary: Vocabulary, recipe: Recipe, hide_yo: float) -> Iterator[Batch]:
    random = np.random.default_rng(recipe.seed)
    for drawn, letters, runs in draw(examples, vocabulary, recipe, random):
        syllables = np.arange(letters.shape[1])
        mains, secondary = drawn.mains[:, None] >> syllables & 1, drawn.secondary[:, None] == syllables + 1
        hidden = random.random((len(letters), 1)) < hide_yo
        dots = ((letters[..., VOWEL] == YO) * 1 - (letters[..., VOWEL] == E)) * (mains | secondary) * hidden
        letters[(letters == YO) & hidden[..., None]] = E
        targets = (part.astype(np.float32) for part in (mains / mains.sum(axis=1, keepdims=True), secondary, dots))
        yield Batch._make([letters, runs, *targets, drawn.classes.astype(np.int32)])
