"""Workers on this machine. They stop as soon as the command does, however it ends, and leave no drafts."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from threading import Lock, Thread
from typing import Any

from udarenie.errors import UdarenieError
from udarenie.files.job import Job
from udarenie.files.signals import ending_signals
from udarenie.files.workers import Workers
from udarenie.files.writing import abandon_drafts

_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
_MOST_ON_WINDOWS = 61
_GRACE = 0.5
"""Seconds for a worker to finish sending a result. The pool would wait for ever for the rest of half a one."""
_between_tasks = Lock()


@contextmanager
def pool(job: Job, count: int) -> Iterator[Workers]:
    os.environ.update(_ONE_THREAD)  # NumPy reads these as it is imported, which is why the workers are spawned.
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    context = get_context("spawn")
    workers_end, lifeline = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(count, context, _start_worker, (workers_end,))
    with lifeline, workers_end:
        try:
            yield Workers(partial(_submit, executor), count, pickle.dumps(job))
        except BaseException as error:
            lifeline.close()
            if isinstance(error, BrokenExecutor):
                raise UdarenieError("a worker was killed, perhaps for lack of memory: try --jobs 1") from None
            raise
        finally:
            executor.shutdown(cancel_futures=True)


def _submit(executor: ProcessPoolExecutor, task: Callable[..., Any], *arguments: Any) -> Future:
    """This may start a worker, which must not hear Ctrl-C while it is still importing."""
    if sys.platform == "win32":
        return executor.submit(_work, task, *arguments)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        return executor.submit(_work, task, *arguments)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection) -> None:
    def stop_with_the_command() -> None:
        wait([lifeline])
        _stop()

    _between_tasks.acquire()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in ending_signals():
        signal.signal(number, lambda *_: Thread(target=_stop, daemon=True).start())
    Thread(target=stop_with_the_command, daemon=True).start()


def _work(task: Callable[..., Any], *arguments: Any) -> Any:
    _between_tasks.release()
    try:
        return task(*arguments)
    finally:
        _between_tasks.acquire()


def _stop() -> None:
    _between_tasks.acquire(timeout=_GRACE)
    abandon_drafts()
    os._exit(1)
