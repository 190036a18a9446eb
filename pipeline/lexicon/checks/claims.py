"""After the lexicon's sources are read."""

from collections.abc import Iterator

import pyarrow.compute as pc

from pipeline.core.files import read_json
from pipeline.core.stress_rules import stress_rules
from pipeline.core.suite import Suite, balance, declared
from pipeline.lexicon.tables import CLAIMS, LEDGER, REJECTS


def suites() -> Iterator[Suite]:
    claims, rejects = CLAIMS.arrow(), REJECTS.arrow()
    yield declared(CLAIMS, claims)
    yield declared(REJECTS, rejects)
    yield stress_rules("stresses of claims", claims)
    for source, ledger in read_json(LEDGER).items():
        kept, refused = (rows.filter(pc.field("source") == source)["copies"].to_numpy() for rows in (claims, rejects))
        yield balance(
            f"rows of {source}",
            ledger["read"] + ledger["second_readings"],
            len(kept),
            duplicates=int((kept - 1).sum()),
            rejects=int(refused.sum()),
            not_sampled=ledger["not_sampled"],
        )
