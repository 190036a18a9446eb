"""Counting vowels by other means than the code that is being checked."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from udarenie.letters import VOWELS


def count_vowels(words: pa.ChunkedArray) -> np.ndarray:
    distinct = words.combine_chunks().dictionary_encode()
    counts = sum(pc.count_substring(distinct.dictionary, vowel).to_numpy() for vowel in VOWELS)
    return np.take(counts, distinct.indices)
