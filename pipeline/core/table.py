"""A table's one declaration, which drives its writer, its checks and its place in the dataset card.

pandas and polars are slow to import, so only the methods that need them do it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.core.errors import PipelineError
from pipeline.core.files import atomic

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

_ROW_GROUP = 2**20


@dataclass(frozen=True)
class Column:
    name: str
    type: pa.DataType
    description: str
    pattern: str | None = None
    values: Sequence[object] | None = None
    bounds: tuple[float, float | None] | None = None


@dataclass(frozen=True)
class Table:
    path: Path
    description: str
    columns: Sequence[Column]
    key: Sequence[str]
    """The columns that rows are sorted by."""
    unique: bool = True
    """Whether the key names one row."""
    min_rows: int = 1
    prefixed: Sequence[str] = ()
    """Columns whose values mostly begin as the one before does. Storing only the rest makes them far smaller."""

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def schema(self) -> pa.Schema:
        return pa.schema([(column.name, column.type) for column in self.columns])

    def at(self, path: Path) -> Self:
        return replace(self, path=path)

    def from_rows(self, rows: Sequence[tuple]) -> pa.Table:
        return pa.Table.from_struct_array(pa.array(rows, pa.struct(self.schema)))

    def write(self, rows: pa.Table | pd.DataFrame | pl.DataFrame) -> None:
        """Write the declared columns, sorted, so that equal rows give equal bytes."""
        import pandas as pd
        import polars as pl

        if isinstance(rows, pd.DataFrame):
            rows = pa.Table.from_pandas(rows[self.schema.names], preserve_index=False)
        frame = pl.DataFrame(rows.select(self.schema.names))
        order = frame.select(pl.arg_sort_by(self.key, maintain_order=True)).to_series()
        with atomic(self.path) as draft, pq.ParquetWriter(draft, self.schema, **self._encoding()) as file:
            for start in range(0, len(order), _ROW_GROUP):
                file.write_table(frame[order[start : start + _ROW_GROUP]].to_arrow().cast(self.schema).combine_chunks())

    def _encoding(self) -> dict[str, Any]:
        if not self.prefixed:
            return {"compression": "zstd"}
        leaves = (f"{it.name}.list.element" if pa.types.is_list(it.type) else it.name for it in self.columns)
        return {
            "compression": "zstd",
            "compression_level": 9,
            "data_page_size": 2**24,  # Each page is compressed alone.
            "max_rows_per_page": _ROW_GROUP,
            "column_encoding": dict.fromkeys(self.prefixed, "DELTA_BYTE_ARRAY"),
            "use_dictionary": [name for name in leaves if name not in self.prefixed],
        }

    def arrow(self, *columns: str) -> pa.Table:
        with self._opened() as file:
            return file.read(list(columns) or None)

    def read(self, *columns: str) -> pd.DataFrame:
        return to_frame(self.arrow(*columns))

    def polars(self, *columns: str) -> pl.DataFrame:
        import polars as pl

        with self._opened(pl.exceptions.ComputeError):
            return pl.read_parquet(self.path, columns=list(columns) or None)

    def count(self) -> int:
        return self.arrow(self.key[0]).num_rows

    @contextmanager
    def _opened(self, *reader_errors: type[Exception]) -> Iterator[pq.ParquetFile]:
        try:
            file = pq.ParquetFile(self.path)
            if file.schema_arrow != self.schema:
                raise PipelineError(f"{self.path} does not have its declared columns: run `make repro`")
            yield file
        except (OSError, pa.ArrowInvalid, *reader_errors):
            raise PipelineError(f"{self.path} is missing or damaged: run `make repro`") from None


def to_frame(table: pa.Table) -> pd.DataFrame:
    """Lists stay in Arrow: as Python objects they would take ten times the memory."""
    import pandas as pd

    return table.to_pandas(types_mapper=lambda kind: pd.ArrowDtype(kind) if pa.types.is_nested(kind) else None)
