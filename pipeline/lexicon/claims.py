"""From a reader's marked forms to claims: what one source says of one form. Every row is accounted for."""

import zlib
from typing import NamedTuple

import polars as pl

from pipeline.core.columns import MAX_SYLLABLES
from pipeline.core.progress import progress
from pipeline.lexicon.tables import plain
from udarenie.text.letters import count_vowels
from udarenie.text.notation import ACUTE, Notation, NotationError, normalise, read_word

_BATCH = 100_000
_NOTATION = Notation(marks_secondary=True)
_READ = pl.Schema({"marked": pl.String, "word": pl.String, "main": pl.Int8, "secondary": pl.Int8, "reason": pl.String})


class Claims(NamedTuple):
    claims: pl.DataFrame
    rejects: pl.DataFrame
    ledger: dict[str, int]
    """Rows `read`, those `not_sampled`, and the `second_readings` that forms with two main marks add."""


def collect_claims(rows: pl.DataFrame, sample: float) -> Claims:
    rows = rows.cast({"upos": pl.Categorical, "feats": pl.Categorical, "copies": pl.Int32})
    lemma = pl.col("lemma").str.to_lowercase().str.replace_all(f"[{ACUTE}¹²³]", "")
    sampled = _sample(rows.with_columns(lemma), sample)
    batches = progress(sampled.select("marked").unique().iter_slices(_BATCH), "Reading marks", unit=" batches", delay=2)
    read_batches = ([row for text in batch["marked"] for row in _read(text)] for batch in batches)
    readings = pl.concat([_READ.to_frame(), *(pl.DataFrame(batch, _READ, orient="row") for batch in read_batches)])
    read = sampled.join(readings, "marked")
    read = read.with_columns(reason=pl.when(pl.col("fault") != "").then("fault").otherwise("reason"))
    claims = (
        read.filter(reason="").group_by("word", "main", "secondary", "lemma", "upos", "feats").agg(pl.sum("copies"))
    )
    rejects = read.filter(pl.col("reason") != "").group_by("marked", "reason").agg(pl.sum("copies"))
    total, taken, given = (int(frame["copies"].sum()) for frame in (rows, sampled, read))
    ledger = {"read": total, "not_sampled": total - taken, "second_readings": given - taken}
    return Claims(claims, rejects.rename({"marked": "text"}), ledger)


def _sample(rows: pl.DataFrame, share: float) -> pl.DataFrame:
    """The same lemmas from every source."""
    lemmas = rows.select(plain("lemma").unique()).to_series()
    kept = [lemma for lemma in lemmas if zlib.crc32(lemma.encode()) < share * 2**32]
    return rows.filter(plain("lemma").is_in(kept))


def _read(marked: str) -> list[tuple[str, str, int, int, str]]:
    try:
        word, readings = read_word(normalise(marked), _NOTATION)
    except NotationError as reason:
        return [(marked, "", 0, 0, str(reason))]
    if word.endswith("ъ"):
        return [(marked, word, 0, 0, "a dated spelling")]
    if (vowels := count_vowels(word)) > MAX_SYLLABLES:
        return [(marked, word, 0, 0, f"more than {MAX_SYLLABLES} syllables")]
    if readings:
        return [(marked, word, *reading, "") for reading in readings]
    return [(marked, word, 1, 0, "" if vowels == 1 else "no stress mark")]
