"""What speaks for each analysis of a homograph at one place in the texts: the network, the metre and the neighbours."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.inventory import Inventory
from udarenie.context.meter import metrical_fit
from udarenie.context.model import encode
from udarenie.context.window import cases, cues, look_around, number_lines

ABSENT = -1e4
"""The score of an empty slot."""
_AT_ONCE = 4096


class Uses(NamedTuple):
    """Homographs at places in the texts. Each array has a row for each use."""

    rows: np.ndarray
    """The homograph's row in the inventory."""
    context: np.ndarray
    """The vector that the network makes of the words around it."""
    neighbours: np.ndarray
    """The word before it and the word after it, as rows of the model's table of common neighbours."""
    by_sense: np.ndarray
    by_tag: np.ndarray
    by_metre: np.ndarray
    """For each analysis, how well its sense and its tag fit the context, and its stress the metre, as log odds."""
    cases: np.ndarray
    """Whether it is in lower case, has a capital, or stands where any word would have one."""

    def only(self, chosen: np.ndarray) -> "Uses":
        return Uses._make(column[chosen] for column in self)


@dataclass(frozen=True)
class Evidence:
    corpus: Corpus
    inventory: Inventory
    weights: Mapping[str, np.ndarray]
    """The trained network's."""
    sense_vectors: np.ndarray
    """A vector for each analysis of each homograph."""
    lines: np.ndarray
    """Each token's line number."""

    @classmethod
    def of(
        cls, corpus: Corpus, inventory: Inventory, weights: Mapping[str, np.ndarray], vector_changes: np.ndarray
    ) -> Self:
        """`vector_changes` part the meanings that the network has one vector for, such as за́мок and замо́к."""
        sense_vectors = weights["senses"][inventory.sense[inventory.homograph_rows]] + vector_changes
        return cls(corpus, inventory, weights, sense_vectors, number_lines(corpus.codes))

    def at(self, places: np.ndarray) -> Uses:
        """The evidence for the homographs that are these tokens of the corpus."""
        codes, rows = self.corpus.codes, self.corpus.spellings[places]
        chunks = [self._from_windows(places[start : start + _AT_ONCE]) for start in range(0, len(places), _AT_ONCE)]
        context, neighbours, by_sense, by_tag = map(np.concatenate, zip(*chunks, strict=True))
        by_metre = metrical_fit(codes, self.lines, places, self.inventory.main[rows])
        return Uses(rows, context, neighbours, by_sense, by_tag, by_metre, cases(codes, places))

    def _from_windows(self, places: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        rows, window = self.corpus.spellings[places], look_around(self.corpus.codes, self.lines, places)
        context = encode(self.weights, window)
        by_sense = match(self.sense_vectors[rows], context)
        by_tag = match(self.weights["tags"][self.inventory.tag[rows]], context)
        return context, cues(window), by_sense, by_tag


def match(vectors: np.ndarray, context: np.ndarray) -> np.ndarray:
    """For each use, the dot product of its context with the vector of each of its analyses."""
    return np.einsum("nad,nd->na", vectors, context)
