"""After classify."""

from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from pipeline.core.arrays import lengths
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.paper.corpus.tables import CLASS_NAMES, CLASSES, READINGS


def suites() -> Iterator[Suite]:
    words = CLASSES.arrow()
    yield declared(CLASSES, words)
    readings = lengths(words["readings"])
    secondaries = pc.struct_field(pc.list_flatten(words["readings"]), "secondary").to_numpy()
    has_secondary = np.bincount(pc.list_parent_indices(words["readings"]), secondaries, len(words)) > 0
    c0, c1, c2, c3 = (pc.equal(words["class"], name).to_numpy() for name in CLASS_NAMES)
    holds = {
        "C0 words, and no others, have several readings": c0 == (readings > 1),
        "C1 words have one stress": ~(c1 & has_secondary),
        "C2 words have two stresses": ~c2 | has_secondary,
        "C3 words, and no others, have no reading": c3 == (readings == 0),
    }
    yield rules("classes of words", words.select(["word", "class"]), holds)
    yield balance("rows through classify", READINGS.count(), int(np.sum(~c3)), variants=int(np.sum(readings[c0] - 1)))
