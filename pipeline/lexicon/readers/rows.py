"""What a reader gives for each form in its source."""

from collections.abc import Sequence
from typing import NamedTuple

import polars as pl


class Row(NamedTuple):
    lemma: str
    marked: str
    upos: str = "X"
    feats: str = ""
    fault: str = ""
    """Why the form cannot be used."""


def as_frame(rows: Sequence[tuple[str, ...]]) -> pl.DataFrame:
    return pl.DataFrame(rows, dict.fromkeys(Row._fields, pl.String), orient="row").with_columns(copies=1)
