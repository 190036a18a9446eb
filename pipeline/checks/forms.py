"""After scrape."""

from collections.abc import Iterator

import pyarrow.compute as pc

from pipeline.checks.suite import Suite, balance, declared, rules
from pipeline.checks.vowels import count_vowels
from pipeline.core.files import read_json
from pipeline.corpus.tables import FORMS, ORIGIN, REJECTS


def suites() -> Iterator[Suite]:
    forms, rejects, origin = FORMS.arrow(), REJECTS.arrow(), read_json(ORIGIN)
    yield declared(FORMS, forms)
    yield declared(REJECTS, rejects)
    last = pc.max_element_wise(forms["main"], forms["secondary"])
    holds = {
        "every stress is on a syllable of its word": pc.less_equal(last, count_vowels(forms["word"])),
        "main and secondary stress differ": pc.not_equal(forms["main"], forms["secondary"]),
    }
    yield rules("stresses of forms", forms, holds)
    yield balance(
        "rows through scrape",
        origin["read"] + origin["second_readings"],
        len(forms),
        rejects=len(rejects),
        not_sampled=origin["not_sampled"],
    )
