"""One group's dataset: its words as syllable codes, its vocabulary and its labels."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.arrays import lengths
from pipeline.paper.datasets.groups import GROUP_CLASSES, Group

ANSWER = ["class", "first", "second"]


class Dataset(NamedTuple):
    examples: pa.Table
    vocabulary: pa.Table
    labels: pd.DataFrame


def with_answers(words: pa.Table, splits: pa.Table) -> pa.Table:
    """The words that networks see, with their splits, their length, and their stresses in order.

    As in the paper, two stresses are a pair of syllables, whichever is the main one. C0 has no stresses.
    """
    for name in splits.column_names[1:]:
        words = words.append_column(name, splits[name])
    words = words.drop_columns("lemmas").filter(pc.field("split_form") != "none")
    reading = pc.list_element(words["readings"], 0)
    fixed = lengths(words["readings"]) == 1
    main, secondary = (pc.struct_field(reading, name).to_numpy() * fixed for name in ("main", "secondary"))
    columns = {
        "length": lengths(words["syllables"]),
        "first": np.where(secondary, np.minimum(main, secondary), main),
        "second": np.where(secondary, np.maximum(main, secondary), 0),
    }
    for name, values in columns.items():
        words = words.append_column(name, pa.array(values, pa.int8()))
    return words.drop_columns("readings")


def group_members(group: Group, words: pa.Table) -> pa.Table:
    if group.kind == "padded":
        return words
    classes = GROUP_CLASSES[group.step]
    return words.filter((pc.field("length") == group.syllables) & pc.field("class").isin(classes))


def build_dataset(group: Group, members: pa.Table) -> Dataset:
    syllables = members["syllables"].combine_chunks()
    vocabulary = build_vocabulary(syllables.flatten())
    codes = pc.add(pc.index_in(syllables.flatten(), vocabulary["syllable"]), 1)
    examples = members.append_column("codes", pa.ListArray.from_arrays(syllables.offsets, codes))

    answers = members.select(ANSWER).to_pandas()
    untold = {"initial": ["C1", "C2"], "merged": ["C2"]}.get(group.kind, [])
    answers.loc[answers["class"].isin(untold), ["first", "second"]] = 0
    labels = _labels(group, answers)
    label = answers.merge(labels, on=ANSWER, how="left")["label"]
    return Dataset(examples.append_column("label", pa.array(label)), vocabulary, labels)


def build_vocabulary(syllables: pa.Array) -> pa.Table:
    counts = pa.Table.from_struct_array(pc.value_counts(syllables)).rename_columns(["syllable", "count"])
    counts = counts.sort_by([("count", "descending"), ("syllable", "ascending")])
    return counts.append_column("code", pa.array(np.arange(1, len(counts) + 1)))


def _labels(group: Group, answers: pd.DataFrame) -> pd.DataFrame:
    """Number the answers as the paper does: classes from 0, and stresses and their pairs from 1."""
    c0, c1, c2 = ([(name, 0, 0)] for name in ("C0", "C1", "C2"))
    stresses = [("C1", syllable, 0) for syllable in range(1, group.syllables + 1)]
    pairs = sorted(answers[answers["class"] == "C2"].drop_duplicates().itertuples(index=False, name=None))
    meanings, start = {
        "initial": (c0 + c1 + c2, 0),
        "one_stress": (stresses, 1),
        "two_stress": (pairs, 1),
        "merged": (c0 + stresses + c2, 0),
        "padded": (c0 + stresses + pairs, 0),
    }[group.kind]
    return pd.DataFrame(meanings, columns=ANSWER).assign(label=range(start, start + len(meanings)))
