"""The paper's four classes of words."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.arrays import explode, gather, lengths, run_starts
from pipeline.paper.corpus.tables import CLASS_NAMES, CLASSES


def classify(readings: pa.Table, function_words: Iterable[str]) -> pa.Table:
    """Class the spellings of a sorted table of readings, and add as C3 the function words that it lacks."""
    starts = run_starts(readings, ["word"])
    variants = gather(readings.select(["main", "secondary"]).to_struct_array(), starts)
    first = readings.filter(starts)
    classes = np.where(lengths(variants) > 1, 0, np.where(first["secondary"].to_numpy() > 0, 2, 1))
    columns = [first["word"], pa.array(CLASS_NAMES).take(classes), variants, _lemmas_by_word(readings)]
    stressed = pa.table(columns, schema=CLASSES.schema)

    candidates = pa.array({part for phrase in function_words for part in phrase.split()}, pa.string())
    unstressed = candidates.filter(pc.invert(pc.is_in(candidates, first["word"]))).to_pylist()
    return pa.concat_tables([stressed, CLASSES.from_rows([(word, "C3", [], [word]) for word in unstressed])])


def _lemmas_by_word(readings: pa.Table) -> pa.ListArray:
    pairs = explode(readings.select(["word", "lemmas"]), "lemmas")
    pairs = pairs.sort_by([("word", "ascending"), ("lemmas", "ascending")])
    pairs = pairs.filter(run_starts(pairs, ["word", "lemmas"]))
    return gather(pairs["lemmas"], run_starts(pairs, ["word"]))
