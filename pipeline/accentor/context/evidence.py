"""All that speaks for an analysis of a homograph: by itself, and at one place in the texts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from scipy.special import softmax

from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.senses import split_senses
from pipeline.sources.usage import word_frequencies
from udarenie.context.meter import metrical_fit
from udarenie.context.model import encode
from udarenie.context.window import cases, cues, look_around, number_lines
from udarenie.text.letters import drop_yo

ABSENT = -1e4
BY_CASE = (-6, 5, 0)
"""About what a name gains in log odds: in lower case, with a capital, and where any word would have one."""
_AT_ONCE = 4096
_WRITE_YO = 0.2
"""About this share of the words that have ё are written with it in wordfreq's sources."""
_ROUNDS = 15
_DOUBT = 5
"""A prior share is worth this many uses."""
_FLOOR = 1e-5


class Uses(NamedTuple):
    """Homographs at places in the texts."""

    rows: np.ndarray
    context: np.ndarray
    cues: np.ndarray
    by_sense: np.ndarray
    by_tag: np.ndarray
    by_metre: np.ndarray
    """These three have a score for each analysis."""
    cases: np.ndarray

    def only(self, chosen: np.ndarray) -> "Uses":
        return Uses._make(column[chosen] for column in self)


@dataclass(frozen=True)
class Evidence:
    corpus: Corpus
    inventory: Inventory
    weights: Mapping[str, np.ndarray]
    vectors: np.ndarray
    """The vector of the sense of each analysis of each homograph."""
    listed: np.ndarray
    lines: np.ndarray

    @classmethod
    def of(cls, corpus: Corpus, inventory: Inventory, weights: Mapping[str, np.ndarray]) -> Self:
        changes, listed = split_senses(inventory, weights["senses"])
        vectors = weights["senses"][inventory.sense[: len(changes)]] + changes
        return cls(corpus, inventory, weights, vectors, listed, number_lines(corpus.codes))

    def at(self, places: np.ndarray) -> Uses:
        codes, rows = self.corpus.codes, self.corpus.spellings[places]
        parts = []
        for start in range(0, len(places), _AT_ONCE):
            some = slice(start, start + _AT_ONCE)
            context = encode(self.weights, window := look_around(codes, self.lines, places[some]))
            tables = self.vectors[rows[some]], self.weights["tags"][self.inventory.tag[rows[some]]]
            parts.append([context, cues(window), *(np.einsum("nad,nd->na", table, context) for table in tables)])
        metre = metrical_fit(codes, self.lines, places, self.inventory.main[rows])
        return Uses._make([rows, *map(np.concatenate, zip(*parts, strict=True)), metre, cases(codes, places)])

    def traits(self, most: int) -> np.ndarray:
        """For each analysis of each homograph, numbers that say how common it is. The first two are log odds."""
        inventory, rows = self.inventory, np.arange(len(self.listed))
        by_forms = np.log(inventory.share[rows] + _FLOOR)
        by_dots = self._by_dots(rows)
        by_context = self._by_context(np.where(inventory.tag[rows], by_forms + by_dots, ABSENT), most)
        sources = [inventory.sources[rows] == number for number in range(1, 8)]
        return np.stack([self.listed, by_context, by_forms, by_dots, inventory.rare[rows], *sources], axis=-1)

    def _by_dots(self, rows: np.ndarray) -> np.ndarray:
        """People who write ё show how often a spelling has it."""
        plain, dotted = dict[str, float](), dict[str, float]()
        for word, uses in word_frequencies().items():
            counts = dotted if "ё" in word else plain
            counts[drop_yo(word)] = counts.get(drop_yo(word), 0) + uses
        with_e, with_yo = (
            np.array([counts.get(word, 0) for word in self.inventory.spellings[rows]]) for counts in (plain, dotted)
        )
        doubt = 0.02
        share = np.minimum((with_yo / _WRITE_YO + doubt) / (with_e + with_yo + 2 * doubt), 0.7)[:, None]
        yo = self.inventory.yo[rows]
        return np.log(np.where(yo, share + 1e-3, 1 - share) / 0.5) * yo.any(axis=1, keepdims=True)

    def _by_context(self, priors: np.ndarray, most: int) -> np.ndarray:
        """The shares under which the homographs' unlabelled contexts are likeliest, by EM."""
        spellings = self.corpus.spellings
        places = np.random.default_rng(0).permutation(np.flatnonzero((spellings > 0) & (spellings < len(priors))))
        places = places[np.argsort(spellings[places], kind="stable")]
        rank = np.arange(len(places)) - np.searchsorted(spellings[places], spellings[places])
        uses = self.at(np.sort(places[rank < most]))
        names = self.inventory.name[uses.rows]
        scores = uses.by_sense + uses.by_tag + np.where(names, np.array(BY_CASE)[uses.cases, None], 0)
        shares = first = softmax(priors, axis=1)
        for _ in range(_ROUNDS):
            counts = _DOUBT * first
            np.add.at(counts, uses.rows, softmax(scores + np.log(shares + 1e-30)[uses.rows], axis=1))
            shares = counts / counts.sum(axis=1, keepdims=True)
        return np.log(shares + _FLOOR)
