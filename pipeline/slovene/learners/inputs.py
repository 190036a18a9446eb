"""The paper's 54 tasks as arrays: one for each vowel, fold and set of attributes."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import polars as pl

from pipeline.slovene.letters import ACCENTS, PROBLEMS
from pipeline.slovene.tables import FOLDER, FOLDS, LEARNT, SETS
from pipeline.training.inputs import Arrays

INPUTS = FOLDER / "learner_inputs"
LIBRARIES = ("numpy", "scipy", "sklearn")
_COUNTS = ("syllables", "syllable", "from_end")


def task_arrays(attributes: pl.DataFrame) -> Iterator[tuple[str, Arrays]]:
    for problem, fold in product(PROBLEMS, FOLDS):
        rows = attributes.filter(nucleus=problem).rename({f"{name}_{fold}": name for name in LEARNT})
        if not (tested := (rows["fold"] == fold).to_numpy()).any():
            continue
        for name, columns in SETS.items():
            counts = [column for column in columns if column in _COUNTS]
            codes = rows.select(pl.col(*counts, *(each for each in columns if each not in counts)).rank("dense") - 1)
            arrays = {
                "codes": codes.to_numpy().astype(np.int16),
                "counts": np.array(len(counts)),
                "labels": rows["accent"].cast(pl.Enum(ACCENTS)).to_physical().to_numpy(),
                "tested": tested,
                "attributes": np.array(name),
                **{column: rows[column].to_numpy()[tested] for column in ("form", "syllable")},
            }
            yield f"{problem}_{fold}_{name}", arrays
