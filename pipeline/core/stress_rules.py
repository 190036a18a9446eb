"""Rules about vowels, which count them by other means than the code that is being checked."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.suite import Suite, rules
from udarenie.text.letters import VOWELS


def count_vowels(words: pa.ChunkedArray) -> np.ndarray:
    distinct = words.combine_chunks().dictionary_encode()
    counts = sum(pc.count_substring(distinct.dictionary, vowel).to_numpy() for vowel in VOWELS)
    return np.take(counts, distinct.indices)


def stress_rules(name: str, rows: pa.Table) -> Suite:
    last = pc.max_element_wise(rows["main"], rows["secondary"])
    holds = {
        "every stress is on a syllable of its word": pc.less_equal(last, count_vowels(rows["word"])),
        "main and secondary stress differ": pc.not_equal(rows["main"], rows["secondary"]),
    }
    return rules(name, rows.select(["lemma", "word", "main", "secondary"]), holds)
