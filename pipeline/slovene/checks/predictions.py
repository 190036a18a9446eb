"""After the Slovene learners and the network are tested."""

from collections.abc import Iterator

from pipeline.core.suite import Suite, balance, declared
from pipeline.slovene.tables import ATTRIBUTES, LEARNERS, NETWORK


def suites() -> Iterator[Suite]:
    syllables = ATTRIBUTES.polars("form", "syllable")
    for table in (LEARNERS, NETWORK):
        yield declared(table, table.arrow())
        said = table.polars()
        answered = len(said.join(syllables, ["form", "syllable"]))
        yield balance(
            f"syllables through {table.name}", len(syllables) * said.n_unique(["method", "attributes"]), answered
        )
