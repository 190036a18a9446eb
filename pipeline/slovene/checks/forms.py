"""After the Slovene forms are read and described."""

from collections.abc import Iterator

import polars as pl

from pipeline.core.files import read_json
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.slovene.letters import read_word
from pipeline.slovene.tables import ATTRIBUTES, FORMS, LEDGER, REJECTS


def suites() -> Iterator[Suite]:
    yield from (declared(table, table.arrow()) for table in (FORMS, REJECTS, ATTRIBUTES))
    ledger, forms = read_json(LEDGER), FORMS.polars()
    others = {name: ledger[name] for name in ("duplicates", "outside_the_sample")}
    yield balance("forms through reading", ledger["read"], len(forms), rejects=REJECTS.count(), **others)
    yield balance("syllables through describing", int(forms["accents"].list.len().sum()), ATTRIBUTES.count())
    spelt = forms.select("accented", "word", "accents").rows()
    holds = {
        "the accented form reads back": [read_word(text) == (word, tuple(accents)) for text, word, accents in spelt],
        **{
            f"a {unit} is in one fold": forms.select(pl.n_unique("fold").over(unit) == 1).to_series()
            for unit in ("word", "lemma", "family")
        },
    }
    yield rules("forms", forms.select("lemma", "accented").to_arrow(), holds)
