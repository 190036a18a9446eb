"""After frequencies."""

from collections.abc import Iterator

import pyarrow.compute as pc

from pipeline.core.stress_rules import count_vowels
from pipeline.core.suite import Suite, declared, gxe, rules
from pipeline.paper.estimate.tables import FREQUENCIES


def suites() -> Iterator[Suite]:
    lemmas = FREQUENCIES.arrow()
    yield declared(FREQUENCIES, lemmas)
    counted = pc.equal(lemmas["syllables"], count_vowels(lemmas["lemma"]))
    yield rules("syllables of lemmas", lemmas, {"a lemma has a syllable for each vowel": counted})
    # A list that is cut short, or in other units, would still give weights that sum to 1.
    mass = gxe.ExpectColumnSumToBeBetween(
        column="per_million", min_value=5e5, max_value=1.05e6, description="the list covers most of running text"
    )
    yield Suite("mass of frequencies", lemmas.to_pandas(), [mass])
