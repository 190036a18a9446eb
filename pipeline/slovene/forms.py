"""From a source's entries to the table of forms, in folds."""

import zlib
from collections.abc import Iterable

import numpy as np
import polars as pl

from pipeline.core.errors import PipelineError
from pipeline.slovene.clitics import CLITICS, CLOSED_CLASSES
from pipeline.slovene.letters import Word, WordError, read_word, write_word
from pipeline.slovene.lexicons.entries import Entry
from pipeline.slovene.settings import SourceSettings
from pipeline.slovene.tables import FOLDS, REJECTS
from pipeline.slovene.tags import Tags
from pipeline.training.folds import assign_folds
from pipeline.training.splits import find_families

_COLUMNS = ["lemma", "group", "word", "accented", "accents", "tag", *Tags._fields]


def collect(entries: Iterable[Entry], settings: SourceSettings) -> tuple[pl.DataFrame, pl.DataFrame, dict[str, int]]:
    """The forms, the rejects, and counts of the entries. As in the paper, a form is kept once for each of its tags."""
    rows, rejects, read, unsampled = [], [], 0, 0
    for entry in entries:
        read += 1
        if zlib.crc32(entry.group.encode(), settings.seed) >= settings.sample * 2**32:
            unsampled += 1
            continue
        try:
            letters, accents = _word(entry)
            rows.append(
                (entry.lemma, entry.group, letters, write_word(letters, accents), accents, entry.tag, *entry.tags)
            )
        except WordError as error:
            rejects.append((entry.lemma, entry.text, str(error)))
    if not rows:
        raise PipelineError(f"none of the {read:,} Slovene forms that were read can be used: check `source`")
    forms = pl.DataFrame(rows, _COLUMNS, orient="row").unique().sort("lemma", "tag", "accented", *Tags._fields)
    counts = {"read": read, "outside_the_sample": unsampled, "duplicates": len(rows) - len(forms)}
    return _in_folds(forms, settings.seed), pl.DataFrame(REJECTS.from_rows(rejects)), counts


def _word(entry: Entry) -> Word:
    if entry.fault:
        raise WordError(entry.fault)
    word = read_word(entry.text)
    if not word.accents:
        raise WordError("no syllable")
    is_clitic = entry.tags.pos in CLOSED_CLASSES or (word.letters in CLITICS and entry.lemma == "biti")
    if not any(word.accents) and not is_clitic:
        raise WordError("no accent")
    return word


def _in_folds(forms: pl.DataFrame, seed: int) -> pl.DataFrame:
    spellings = forms.group_by("word").agg(pl.col("group").unique()).sort("word")
    families = spellings.select("word", family=find_families(spellings.select("group").to_arrow()["group"]))
    forms = forms.join(families, "word", maintain_order="left").with_columns(form=np.arange(len(forms)))
    return forms.with_columns(fold=assign_folds(forms["family"].to_numpy(), len(FOLDS), seed, "families of words"))
