"""JSON Lines. Only the one string is written anew, so numbers, spaces and the order of keys stay."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from json.encoder import encode_basestring, encode_basestring_ascii
from typing import Any

from udarenie.errors import FormatError
from udarenie.formats.tables.batches import Batch, Row, Table, batched, no_column, read_lines

_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_int=float, strict=False)
_BETWEEN = re.compile(r"[\s:,]*")
_BLANK = "\ufeff \t\r\n"


@contextmanager
def batches(table: Table) -> Iterator[Iterator[Batch]]:
    yield batched(_rows(read_lines(table.source, table.encoding), table.column), table.sink)


def _rows(lines: Iterator[str], column: str) -> Iterator[Row]:
    found, first = False, None
    for number, line in enumerate(lines, 1):
        try:
            pairs = _pairs(line)
            keys = [key for key, _ in pairs]
            if keys.count(column) > 1:
                raise ValueError(f"it has {column!r} twice")
            found, first = found or column in keys, first or keys
            yield _row(line, pairs, keys.index(column)) if column in keys else Row(line)
        except json.JSONDecodeError as error:
            raise FormatError(f"line {number} is not JSON: {error.msg}") from None
        except RecursionError:
            raise FormatError(f"line {number} is nested too deep") from None
        except ValueError as error:
            raise FormatError(f"line {number}: {error}") from None
    if first and not found:
        raise no_column(column, first)


def _pairs(line: str) -> tuple[tuple[str, Any], ...]:
    if not isinstance(pairs := _DECODER.decode(body) if (body := line.strip(_BLANK)) else (), tuple):
        raise ValueError("it is not an object")
    return pairs


def _row(line: str, pairs: tuple[tuple[str, Any], ...], column: int) -> Row:
    key, text = pairs[column]
    if text is None:
        return Row(line)
    if not isinstance(text, str):
        raise ValueError(f"{key!r} is not a string")
    start = end = line.index("{") + 1
    for _ in range(2 * column + 2):
        start = _BETWEEN.match(line, end).end()  # type: ignore[union-attr]
        _, end = _DECODER.raw_decode(line, start)
    return Row(line[:start], text, line[end:], _spell, line[start:end])


def _spell(text: str, old: str) -> str:
    return encode_basestring_ascii(text) if old.isascii() else encode_basestring(text)
