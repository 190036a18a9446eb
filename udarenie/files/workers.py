"""Other processes, on this machine or behind a Dask scheduler, that do parts of one job."""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing import get_context
from typing import Any, NamedTuple

from udarenie.errors import UdarenieError
from udarenie.files.job import Job, Marked

_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
_unpickle = lru_cache(2)(pickle.loads)
"""A worker keeps its job, and with it the words that it has already worked out."""


class Workers(NamedTuple):
    submit: Callable[..., Future]
    size: int
    job: bytes

    def start(self, task: Callable[..., Any], *arguments: Any) -> Future:
        """Run `task(job, *arguments)`."""
        return self.submit(_run, self.job, task, arguments)

    def spread(self, batches: Iterable[list[str]]) -> Iterator[Marked]:
        """Only a few batches are out at a time, so memory does not grow with the table."""
        waiting = deque[Future]()
        for texts in batches:
            waiting.append(self.start(Job.texts, texts))
            while len(waiting) > 2 * self.size:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _run(job: bytes, task: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    return task(_unpickle(job), *arguments)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def local(job: Job, count: int) -> Iterator[Workers]:
    os.environ.update(_ONE_THREAD)  # NumPy reads these as it is imported, which is why the workers are spawned.
    pool = ProcessPoolExecutor(count, get_context("spawn"), initializer=_leave_interrupts_to_the_parent)
    try:
        yield Workers(pool.submit, count, pickle.dumps(job))
    except BrokenExecutor:
        raise UdarenieError("a worker was killed, perhaps for lack of memory: try --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
