"""Running a job on many files, or on a large table, with every core."""

import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import as_completed
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from tqdm import tqdm

from udarenie.errors import UdarenieError
from udarenie.files.job import STANDARD, Doubts, Job, Marked, Spread, explain, remark
from udarenie.files.plan import Move
from udarenie.files.pool import pool
from udarenie.files.workers import Workers, cores
from udarenie.files.writing import replacing
from udarenie.marking.findings import Findings

_WORTH_WORKERS = 2**21
"""Fewer bytes are marked before a worker has started."""

Outcome = tuple[str, Findings] | str
"""A file's name and findings, or why it failed."""


def hire(
    job: Job, names: Iterable[str], jobs: int | None, scheduler: str | None
) -> AbstractContextManager[Workers | None]:
    if scheduler:
        from udarenie.files.cluster import cluster

        return cluster(job, scheduler)
    large = sum(_WORTH_WORKERS if name == STANDARD else _size(Path(name)) for name in names) >= _WORTH_WORKERS
    count = jobs or (cores() if large else 1)
    return pool(job, count) if count > 1 else nullcontext()


def spreading(job: Job, workers: Workers | None) -> Spread:
    """A table's batches go to the workers, and its rows are counted on the terminal."""

    def spread(batches: Iterable[list[str]]) -> Iterator[Marked]:
        with tqdm(unit=" rows", unit_scale=True, disable=None, delay=1, leave=False) as progress:
            for marked in workers.spread(batches) if workers else map(job.texts, batches):
                progress.update(len(marked[0]))
                yield marked

    return spread


def run_moves(job: Job, moves: list[Move], jobs: int | None, scheduler: str | None) -> tuple[Doubts, int]:
    """The doubtful words of all files, and how many files failed. The largest go first, so that none is last alone."""
    moves = sorted(moves, key=lambda move: -_size(move.source))
    by_rows = bool(job.column and (scheduler or len(moves) < 2 * (jobs or cores())))
    found, failed = Doubts(), 0
    with hire(
        job, (str(move.source) for move in moves), jobs if by_rows or len(moves) > 1 else 1, scheduler
    ) as workers:
        if workers and not by_rows:
            outcomes = (done.result() for done in as_completed([workers.start(_move, move) for move in moves]))
        else:
            run: Callable[[Move], Outcome] = partial(_move, job, spread=spreading(job, workers) if by_rows else None)
            outcomes = (run(move) for move in moves)
        for outcome in tqdm(outcomes, total=len(moves), unit=" files", disable=None, leave=False):
            if isinstance(outcome, str):
                tqdm.write(f"udarenie: {outcome}", sys.stderr)
                failed += 1
            else:
                found.update(outcome[1].doubts)
                if warning := remark(job, *outcome):
                    tqdm.write(warning, sys.stderr)
    if len(moves) > 1:
        print(f"udarenie: {len(moves) - failed} of {len(moves)} files done", file=sys.stderr)
    return found, failed


def _move(job: Job, move: Move, spread: Spread | None = None) -> Outcome:
    try:
        move.source.stat()
        move.target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(move.target) as sink:
            name = str(move.source.absolute() if str(move.source) == STANDARD else move.source)
            return name, job.run(name, sink, spread)
    except (UdarenieError, OSError) as error:
        return explain(str(move.source), error)


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
