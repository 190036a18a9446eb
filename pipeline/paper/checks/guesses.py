"""After the guesser has answered."""

from collections.abc import Iterator

import pyarrow.compute as pc

from pipeline.core.suite import Suite, declared, rules
from pipeline.paper.datasets.tables import SPLITS, SPLITS_BY
from pipeline.paper.guesser.tables import GUESSES


def suites() -> Iterator[Suite]:
    guesses = GUESSES.arrow()
    yield declared(GUESSES, guesses)
    sides = SPLITS.arrow()
    sides = sides.take(pc.index_in(guesses["word"], sides["word"]))
    holds = {
        f"by {split}, only test words are guessed": pc.or_(
            pc.not_equal(guesses["run"], split), pc.equal(sides[f"split_{split}"], "test")
        )
        for split in SPLITS_BY
    }
    yield rules("sides of guesses", guesses, holds)
