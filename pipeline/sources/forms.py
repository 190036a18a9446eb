"""From any dictionary's entries to the table of forms, with every unusable form accounted for."""

import zlib
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import pyarrow as pa

from pipeline.core.columns import LEMMA, MAIN, MAX_SYLLABLES, SECONDARY, WORD
from pipeline.core.progress import progress
from pipeline.core.table import Column, Table
from pipeline.sources.entries import MAX_LETTERS, Dictionary, Entry
from udarenie.text.letters import count_vowels
from udarenie.text.notation import NotationError, Reading, read_word, strip_marks

FORMS = Table(
    Path("forms.parquet"),
    "Every stressed form in the source, repeats included.",
    [LEMMA, WORD, MAIN, SECONDARY],
    key=["word", "main", "secondary", "lemma"],
    unique=False,
)
REJECTS = Table(
    Path("rejects.parquet"),
    "What the source has that could not be used.",
    [
        Column("line", pa.int32(), "The line of the file, or the article's place in the crawl", bounds=(1, None)),
        LEMMA,
        Column("text", pa.string(), "The form or line as it was written, cut to 100 characters"),
        Column("reason", pa.string(), "Why it could not be used", pattern="."),
    ],
    key=["line", "text"],
    unique=False,
    min_rows=0,
)
_BATCH = 5000


@dataclass
class Scraped:
    forms: pa.Table
    rejects: pa.Table
    ledger: Counter[str]
    """Forms `read`, those `not_sampled`, and the `second_readings` that forms with two main marks add."""


def collect_forms(dictionary: Dictionary, sample: float = 1) -> Scraped:
    ledger = Counter(read=0, not_sampled=0, second_readings=0)
    forms, rejects = [FORMS.schema.empty_table()], [REJECTS.schema.empty_table()]
    entries = iter(progress(dictionary.entries, "Reading", total=dictionary.size, unit=" entries", delay=2))
    while batch := list(islice(entries, _BATCH)):
        good: list[tuple] = []
        bad: list[tuple] = []
        for entry in batch:
            ledger["read"] += len(entry.forms)
            lemma = strip_marks(entry.lemma)
            if zlib.crc32(lemma.encode()) >= sample * 2**32:
                ledger["not_sampled"] += len(entry.forms)
                continue
            reasons: dict[str, str] = {}
            for marked, copies in Counter(entry.forms).items():
                try:
                    word, readings = _read_form(marked, entry, dictionary)
                except NotationError as reason:
                    reasons[marked] = str(reason)
                else:
                    good += [(lemma, word, *reading) for reading in readings] * copies
                    ledger["second_readings"] += (len(readings) - 1) * copies
            if reasons:
                bad += [
                    (entry.line, lemma[:MAX_LETTERS], written[:MAX_LETTERS], reasons[marked])
                    for marked, written in zip(entry.forms, entry.written or entry.forms, strict=True)
                    if marked in reasons
                ]
        forms.append(FORMS.from_rows(good))
        rejects.append(REJECTS.from_rows(bad))
    return Scraped(pa.concat_tables(forms), pa.concat_tables(rejects), ledger)


def _read_form(marked: str, entry: Entry, dictionary: Dictionary) -> tuple[str, list[Reading]]:
    if entry.fault:
        raise NotationError(entry.fault)
    if not marked.strip("-"):
        raise NotationError("a blank in place of a form")
    if len(marked) > MAX_LETTERS:
        raise NotationError(f"more than {MAX_LETTERS} letters")
    word, readings = read_word(marked, dictionary.notation)
    if len(word) > MAX_SYLLABLES and count_vowels(word) > MAX_SYLLABLES:
        raise NotationError(f"more than {MAX_SYLLABLES} syllables")
    if readings:
        return word, readings
    if count_vowels(word) == 1 and not dictionary.marks_monosyllables:
        return word, [Reading(1)]
    raise NotationError("no stress mark")
