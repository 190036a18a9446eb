"""Column operations on Arrow arrays, which keep millions of words out of Python objects."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.progress import progress

_BATCH = 100_000


def run_starts(table: pa.Table, key: Sequence[str]) -> np.ndarray:
    """Flag the first row of each run of rows with one key."""
    starts = np.arange(len(table)) == 0
    for name in key:
        starts[1:] |= pc.not_equal(table[name][1:], table[name][:-1]).to_numpy()
    return starts


def gather(values: pa.ChunkedArray | pa.Array, starts: np.ndarray) -> pa.ListArray:
    """Make one list of each run of values."""
    offsets = np.append(np.flatnonzero(starts), len(starts)).astype(np.int32)
    return pa.ListArray.from_arrays(offsets, pa.chunked_array(values).combine_chunks())


def lengths(lists: pa.ChunkedArray) -> np.ndarray:
    return pc.list_value_length(lists).to_numpy()


def explode(table: pa.Table, name: str) -> pa.Table:
    """One row for each item of the lists in a column."""
    rows = table.drop_columns(name).take(pc.list_parent_indices(table[name]))
    return rows.append_column(name, pc.list_flatten(table[name]))


def apply(function: Callable[[Any], Any], values: pa.ChunkedArray, kind: pa.DataType) -> pa.ChunkedArray:
    """Map a Python function over a column, a batch at a time."""
    starts = progress(range(0, len(values), _BATCH), function.__name__, unit=" batches", delay=2)
    batches = (values.slice(start, _BATCH).to_pylist() for start in starts)
    return pa.chunked_array([pa.array(map(function, batch), kind) for batch in batches], kind)
