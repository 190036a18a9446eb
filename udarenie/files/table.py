"""Marking one column of a table, a batch of rows at a time, so that memory does not grow with the table."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pkgutil import resolve_name
from typing import BinaryIO, NamedTuple

from udarenie.formats.known import TABLES
from udarenie.marking.doubts import Doubts
from udarenie.marking.findings import Findings


class MarkedBatch(NamedTuple):
    texts: list[str]
    doubts: Doubts


BatchMarker = Callable[[Iterable[list[str]]], Iterable[MarkedBatch]]
"""Marks each batch of texts, perhaps in other processes. It may read ahead, but keeps the batches in their order."""


def mark_table(
    source: BinaryIO, sink: BinaryIO, format: str, column: str, encoding: str | None, mark_batches: BatchMarker
) -> Findings:
    """Copy a table from `source` to `sink`, with the texts of one column marked."""
    from udarenie.formats.tables.batches import Batch, Table

    findings = Findings()
    unwritten = deque[Batch]()  # The batches that have been read, and wait for their marked texts.

    def texts_of(batches: Iterable[Batch]) -> Iterator[list[str]]:
        for batch in batches:
            unwritten.append(batch)
            yield batch.texts

    read_batches = resolve_name(TABLES[format].reader)
    with read_batches(Table(source, sink, column, encoding)) as batches:
        for marked in mark_batches(texts_of(batches)):
            batch = unwritten.popleft()
            batch.write(marked.texts)
            findings.doubts.update(marked.doubts)
            if not findings.has_marks:
                findings.compare("\n".join(batch.texts), "\n".join(marked.texts))
    return findings
