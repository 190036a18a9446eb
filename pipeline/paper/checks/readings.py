"""After deduplicate."""

from collections.abc import Iterator

from pipeline.core.arrays import lengths
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.paper.corpus.tables import FORMS, READINGS


def suites() -> Iterator[Suite]:
    readings = READINGS.arrow()
    yield declared(READINGS, readings)
    yield rules("lemmas of readings", readings.select(READINGS.key), {"has a lemma": lengths(readings["lemmas"]) > 0})
    duplicates = int((readings["copies"].to_numpy() - 1).sum())
    yield balance("rows through deduplicate", FORMS.count(), len(readings), duplicates=duplicates)
