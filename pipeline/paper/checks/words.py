"""After syllabify."""

from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from pipeline.core.arrays import lengths
from pipeline.core.stress_rules import count_vowels
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.paper.corpus.tables import CLASSES, WORDS


def suites() -> Iterator[Suite]:
    words = WORDS.arrow()
    yield declared(WORDS, words)
    syllables, vowels = words["syllables"], count_vowels(words["word"])
    faults = np.bincount(pc.list_parent_indices(syllables), count_vowels(pc.list_flatten(syllables)) != 1, len(words))
    holds = {
        "the syllables join to the word": pc.or_(pc.equal(pc.binary_join(syllables, ""), words["word"]), vowels == 0),
        "each syllable has one vowel": (faults == 0) & (lengths(syllables) == vowels),
    }
    shown = words.select(["word"]).append_column("syllables", pc.binary_join(syllables, "·"))
    yield rules("syllables of words", shown, holds)
    yield balance("rows through syllabify", CLASSES.count(), len(words))
