"""Whether a run is worth other processes, and sharing a table's rows among them."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from tqdm import tqdm

from udarenie.files.inputs import STANDARD, size_of
from udarenie.files.job import Job
from udarenie.files.pool import pool
from udarenie.files.table import BatchMarker, MarkedBatch
from udarenie.files.workers import Workers, cores

_WORTH_WORKERS = 2**21
"""Fewer bytes than this are marked before a worker has started."""


def start_workers(
    job: Job, names: Iterable[str], processes: int | None, scheduler: str | None
) -> AbstractContextManager[Workers | None]:
    """The workers of a Dask scheduler, or else so many processes here. It gives None if this process is enough.

    By default there is a process for each core, unless the files are small. Standard input counts as large.
    """
    if scheduler:
        from udarenie.files.cluster import cluster

        return cluster(job, scheduler)
    if not processes:
        size = sum(_WORTH_WORKERS if name == STANDARD else size_of(Path(name)) for name in names)
        processes = cores() if size >= _WORTH_WORKERS else 1
    return pool(job, processes) if processes > 1 else nullcontext()


def batch_marker(job: Job, workers: Workers | None) -> BatchMarker:
    """Marks a table's batches on the workers, if there are any, and counts its rows on the terminal."""

    def mark_batches(batches: Iterable[list[str]]) -> Iterator[MarkedBatch]:
        with tqdm(unit=" rows", unit_scale=True, disable=None, delay=1, leave=False) as progress:
            for marked in (workers or job).mark_batches(batches):
                progress.update(len(marked.texts))
                yield marked

    return mark_batches
