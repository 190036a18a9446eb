"""Splitting words so that related ones stay on one side."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

TRAIN, TEST, NONE = range(3)

_REFLEXIVE = "(ть|ти|чь|ий)с[яь]$"
"""The end of a reflexive verb or participle: мыться, нестись, беречься, учащийся."""


def find_families(lemmas: pa.ChunkedArray) -> np.ndarray:
    """Number the words so that two share a number if a chain of lemmas links them: стать, стали, сталь.

    A verb with -ся and without it is one lemma here, as the two are stressed alike.
    """
    words = pc.list_parent_indices(lemmas).to_numpy()
    distinct = pc.list_flatten(lemmas).cast(pa.string()).combine_chunks().dictionary_encode()
    joined = pc.replace_substring_regex(distinct.dictionary, _REFLEXIVE, r"\1").dictionary_encode()
    numbers = joined.indices.take(distinct.indices).to_numpy()
    size = len(lemmas) + len(numbers)
    graph = coo_array((np.ones(len(words), bool), (words, len(lemmas) + numbers)), shape=(size, size))
    return connected_components(graph, directed=False)[1][: len(lemmas)]


def draw_sides(units: np.ndarray, strata: np.ndarray, share: float, random: np.random.Generator) -> np.ndarray:
    """Give each row the side of its unit, with about `share` of each stratum's units on the test side.

    A unit may span strata. Those with the fewest units choose first, so that each gets both sides if it can.
    """
    distinct, units = np.unique(units, return_inverse=True)
    sides = np.full(len(distinct), NONE, np.int8)
    for members in sorted((np.unique(units[strata == stratum]) for stratum in np.unique(strata)), key=len):
        wanted = max(1, round(share * len(members))) if len(members) > 1 else 0
        missing = max(0, wanted - np.count_nonzero(sides[members] == TEST))
        free = random.permutation(members[sides[members] == NONE])
        sides[free[:missing]] = TEST
        sides[free[missing:]] = TRAIN
    return sides[units]
