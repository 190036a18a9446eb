"""Read what each of the lexicon's sources says of each form."""

import gc

import polars as pl

from pipeline.core.files import write_json
from pipeline.lexicon.claims import collect_claims
from pipeline.lexicon.read import read_rows
from pipeline.lexicon.settings import PARAMS, LexiconSettings
from pipeline.lexicon.tables import CLAIMS, LEDGER, REJECTS, SOURCES


def main() -> None:
    gc.disable()  # The readers make millions of objects, and no cycles.
    sources = {name: collect_claims(read_rows(name), LexiconSettings.load(PARAMS).sample) for name in SOURCES}
    for table in (CLAIMS, REJECTS):
        parts = (getattr(read, table.name).with_columns(source=pl.lit(name)) for name, read in sources.items())
        table.write(pl.concat(parts))
    write_json(LEDGER, {name: read.ledger for name, read in sources.items()})
