"""Writing a Parquet file like the one that was read. PyArrow alone changes some types, and drops the footer."""

import json
import re
from io import BytesIO
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from udarenie.errors import FormatError

_CODECS = {"UNCOMPRESSED": "NONE", "LZ4_RAW": "LZ4"}
_ANNOTATED_GROUP = re.compile(r" group field_id=-?\d+ (.*) \((?!List|Map)(\w+).*\) \{$", re.MULTILINE)


def int96_unit(source: BinaryIO) -> str:
    """The unit in which every INT96 time fits. Nanoseconds reach only from 1677 to 2262, and overflow silently."""
    fine, coarse = (pq.ParquetFile(source, coerce_int96_timestamp_unit=unit) for unit in ("ns", "us"))
    has_nanoseconds = overflows = False
    for path in [column.path for column in fine.schema if column.physical_type == "INT96"]:
        for batches in zip(fine.iter_batches(columns=[path]), coarse.iter_batches(columns=[path]), strict=True):
            nanoseconds, microseconds = (_numbers(batch.column(0)) for batch in batches)
            has_nanoseconds |= pc.any(pc.not_equal(nanoseconds, pc.multiply(microseconds, 1000))).as_py() or False
            overflows |= pc.any(pc.greater(pc.abs(microseconds), 2**63 // 1000 - 1)).as_py() or False
        if has_nanoseconds and overflows:
            raise FormatError(f"the column {path!r} cannot be kept: its times have both nanoseconds and far years")
    return "us" if overflows else "ns"


def writer_like(file: pq.ParquetFile, sink: BinaryIO) -> pq.ParquetWriter:
    """A writer with the file's types, codecs and footer. A type that would change is refused, with nothing written."""
    options = {
        "store_schema": False,  # The footer has Arrow's schema, if the file had it.
        "use_deprecated_int96_timestamps": any(column.physical_type == "INT96" for column in file.schema),
        "write_time_adjusted_to_utc": any(_type_of(column)[:2] == ["Time", True] for column in file.schema),
        "use_compliant_nested_type": False,  # Lists keep the names of their items.
    }
    pq.ParquetWriter(trial := BytesIO(), file.schema_arrow, **options).close()
    written = pq.ParquetFile(trial).schema
    _check_types(file.schema, written)
    codecs: Any = "SNAPPY"
    if file.num_row_groups:
        found = [file.metadata.row_group(0).column(at).compression for at in range(len(written))]
        codecs = {column.path: _CODECS.get(codec, codec) for column, codec in zip(written, found, strict=True)}
    writer = pq.ParquetWriter(sink, file.schema_arrow, compression=codecs, **options)
    writer.add_key_value_metadata(file.metadata.metadata or {})
    return writer


def _numbers(array: pa.Array) -> pa.Array:
    """The times of one column, however deep they lie in lists and structures."""
    while not pa.types.is_timestamp(array.type):
        array = array.flatten()[0] if pa.types.is_struct(array.type) else array.values
    return array.cast(pa.int64())


def _check_types(read: pq.ParquetSchema, written: pq.ParquetSchema) -> None:
    changed = sorted(set(_ANNOTATED_GROUP.findall(str(read))) - set(_ANNOTATED_GROUP.findall(str(written))))
    changed += [
        (old.path, _type_of(old)[0]) for old, new in zip(read, written, strict=True) if _type_of(old) != _type_of(new)
    ]
    for column, kind in changed[:1]:
        raise FormatError(f"the column {column!r} would lose its type, {kind}: export the table without it")


def _type_of(column: pq.ColumnSchema) -> list[Any]:
    """What a reader takes a column for, leaving out what is only another way to store the same."""
    logical = json.loads(column.logical_type.to_json())
    logical.pop("force_set_converted_type", None)
    if logical.pop("is_from_converted_type", False):
        logical["isAdjustedToUTC"] = False
    if logical["Type"] == "None" or (logical.get("isSigned") and logical["bitWidth"] >= 32):
        return [column.physical_type]
    return list(logical.values())
