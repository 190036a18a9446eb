"""Parquet, by PyArrow, a few rows at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from udarenie.errors import FormatError
from udarenie.formats.known import missing_extra
from udarenie.formats.tables.batches import BATCH, Batch, Table, find_column, no_column

try:
    import pyarrow as pa
    import pyarrow.parquet as pq

    from udarenie.formats.tables.parquet_schema import int96_unit, writer_like
except ImportError:
    raise missing_extra("parquet", "Parquet") from None

_ROW_GROUP = 2**24
_ROWS = 256
"""Read at a time. A file does not say how large its rows are once they are decoded."""
_STRINGS = (pa.string(), pa.large_string(), pa.string_view())


@contextmanager
def batches(table: Table) -> Iterator[Iterator[Batch]]:
    source, sink, column, _ = table
    if not source.seekable():
        raise FormatError("Parquet cannot be read from a pipe")
    with _refusing_damage():
        file = pq.ParquetFile(
            source, buffer_size=BATCH, pre_buffer=False, coerce_int96_timestamp_unit=int96_unit(source)
        )
        schema = file.schema_arrow
    if (at := find_column(schema.names, column)) is None:
        raise no_column(column, schema.names)
    kind = schema.field(at).type
    if (kind.value_type if pa.types.is_dictionary(kind) else kind) not in _STRINGS:
        raise FormatError(f"the column {column!r} holds {kind}, and not strings")
    with writer_like(file, sink) as writer:
        groups = _Groups(writer, at)
        yield (groups.batch(rows) for rows in _read(file))
        groups.flush()


class _Groups:
    """Gathers marked rows into row groups of a useful size."""

    def __init__(self, writer: pq.ParquetWriter, column: int) -> None:
        self._writer, self._column = writer, column
        self._held: list[pa.Table] = []
        self._size = 0

    def batch(self, rows: pa.Table) -> Batch:
        old = rows.column(self._column).to_pylist()
        return Batch([text or "" for text in old], partial(self._write, rows, [text is None for text in old]))

    def flush(self) -> None:
        if self._held:
            self._writer.write_table(pa.concat_tables(self._held))
        self._held, self._size = [], 0

    def _write(self, rows: pa.Table, nulls: list[bool], texts: Sequence[str]) -> None:
        field = rows.field(self._column)
        cells = pa.array([None if null else text for text, null in zip(texts, nulls, strict=True)], pa.large_string())
        self._held.append(rows.set_column(self._column, field, cells.cast(field.type)))
        self._size += rows.nbytes
        if self._size > _ROW_GROUP:
            self.flush()


def _read(file: pq.ParquetFile) -> Iterator[pa.Table]:
    held, size = [], 0
    with _refusing_damage():
        for group in range(file.num_row_groups):
            for rows in file.iter_batches(_ROWS, [group], use_threads=False):
                rows.validate(full=True)
                held.append(rows)
                if (size := size + rows.nbytes) > BATCH:
                    yield pa.Table.from_batches(held)
                    held, size = [], 0
    if held:
        yield pa.Table.from_batches(held)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise FormatError.the_file(f"is not a whole Parquet file: {' '.join(str(error).split())[:200]}") from None
