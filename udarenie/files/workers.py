"""Other processes, on this machine or behind a Dask scheduler, that do parts of one job."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import lru_cache
from typing import Any, NamedTuple

from udarenie.files.job import Job
from udarenie.files.table import MarkedBatch

_unpickle = lru_cache(2)(pickle.loads)
"""A worker keeps its job, and with it the words that it has already worked out."""


class Workers(NamedTuple):
    submit: Callable[..., Future]
    """As `Executor.submit`."""
    size: int
    """How many tasks can run at once."""
    job: bytes
    """The pickled `Job`."""

    def start(self, task: Callable[..., Any], *arguments: Any) -> Future:
        """Run `task(job, *arguments)`."""
        return self.submit(_run, self.job, task, arguments)

    def mark_batches(self, batches: Iterable[list[str]]) -> Iterator[MarkedBatch]:
        """Only a few batches are out at a time, so memory does not grow with the table."""
        waiting = deque[Future]()
        for texts in batches:
            waiting.append(self.start(Job.mark_batch, texts))
            while len(waiting) > 2 * self.size:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _run(job: bytes, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    return task(_unpickle(job), *arguments)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
