"""Everything that the report is written from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.arrays import lengths
from pipeline.core.files import read_json
from pipeline.paper.corpus.tables import FORMS, ORIGIN, READINGS, REJECTS, WORDS
from pipeline.paper.datasets.groups import GROUP_CLASSES, stack
from pipeline.paper.estimate.tables import CONFUSIONS, ESTIMATE, METRICS, MISTAKES, SCORES
from pipeline.paper.networks.tables import CURVES, result_table
from pipeline.sources.usage import frequency_of

CHECKS = ("forms", "readings", "classes", "words", "datasets", "frequencies", "predictions")


@dataclass(frozen=True)
class Results:
    origin: dict[str, Any]
    corpus: dict[str, int]
    groups: pd.DataFrame
    """By task and syllable count: its `words`, and the size of its `vocabulary`."""
    rejects: pd.DataFrame
    scores: pd.DataFrame
    estimate: dict[str, Any]
    curves: pd.DataFrame
    confusions: pd.DataFrame
    mistakes: pd.DataFrame
    """Those of the split by lemma, with the frequency of each word."""
    checks: dict[str, list[dict[str, Any]]]


def load_results() -> Results:
    mistakes = MISTAKES.arrow().filter(pc.field("run") == "lemma")
    return Results(
        origin=read_json(ORIGIN),
        corpus={"forms": FORMS.count(), "readings": READINGS.count(), **read_json(METRICS)["corpus"]},
        groups=_measure_groups(WORDS.arrow("class", "syllables")),
        rejects=REJECTS.read(),
        scores=pd.read_csv(SCORES),
        estimate=read_json(ESTIMATE),
        curves=stack(CURVES, result_table)[1].to_pandas(),
        confusions=CONFUSIONS.read(),
        mistakes=mistakes.append_column("frequency", frequency_of(mistakes["word"])).to_pandas(),
        checks={name: read_json(Path(f"reports/checks/{name}.json")) for name in CHECKS},
    )


def _measure_groups(words: pa.Table) -> pd.DataFrame:
    """From the words and not the datasets, as the paper also counts the groups that need no network."""
    rows = []
    for task, classes in GROUP_CLASSES.items():
        members = words.filter(pc.field("class").isin(classes))["syllables"]
        sizes = lengths(members)
        for size in np.unique(sizes):
            group = members.filter(sizes == size)
            rows.append((task, int(size), len(group), len(pc.list_flatten(group).unique())))
    return pd.DataFrame(rows, columns=["task", "syllables", "words", "vocabulary"]).set_index(["task", "syllables"])
