"""After scrape."""

from collections.abc import Iterator

from pipeline.core.files import read_json
from pipeline.core.stress_rules import stress_rules
from pipeline.core.suite import Suite, balance, declared
from pipeline.paper.corpus.tables import FORMS, ORIGIN, REJECTS


def suites() -> Iterator[Suite]:
    forms, rejects, origin = FORMS.arrow(), REJECTS.arrow(), read_json(ORIGIN)
    yield declared(FORMS, forms)
    yield declared(REJECTS, rejects)
    yield stress_rules("stresses of forms", forms)
    yield balance(
        "rows through scrape",
        origin["read"] + origin["second_readings"],
        len(forms),
        rejects=len(rejects),
        not_sampled=origin["not_sampled"],
    )
