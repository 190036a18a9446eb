"""Two seeded splits, shared by all groups, so that a test word is new to both steps of the algorithm."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.arrays import lengths
from pipeline.paper.datasets.settings import DatasetSettings
from pipeline.paper.datasets.tables import SIDES
from pipeline.training.splits import NONE, TRAIN, draw_sides, find_families


def split_words(words: pa.Table, settings: DatasetSettings) -> pa.Table:
    syllables = lengths(words["syllables"])
    classes = words["class"].combine_chunks().dictionary_encode().indices.to_numpy()
    strata = syllables * 4 + classes
    families = find_families(words["lemmas"])
    used = (syllables > 1) & pc.not_equal(words["class"], "C3").to_numpy()
    random = np.random.default_rng(settings.seed)

    def draw(rows: np.ndarray) -> np.ndarray:
        sides = np.full((2, len(words)), NONE, np.int8)
        for side, units in zip(sides, [np.arange(len(words)), families], strict=True):
            side[rows] = draw_sides(units[rows], strata[rows], settings.test_share, random)
        return sides

    sides = draw(used)
    if settings.tuning:
        sides = draw((sides == TRAIN).all(axis=0))
    by_form, by_lemma = (pa.array(SIDES).take(side) for side in sides)
    return pa.table({"word": words["word"], "family": families, "split_form": by_form, "split_lemma": by_lemma})
