"""joblib's Dask backend, made to fail with a message where it would wait for ever."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from distributed import Client, KilledWorker
from joblib import parallel_config
from joblib._dask import DaskDistributedBackend

from pipeline.core.errors import PipelineError

WAIT = 20
"""Seconds to wait for the scheduler, and then for its first worker."""


class _Backend(DaskDistributedBackend):
    def submit(self, func: Any, callback: Callable[[Any], object]) -> Future:
        """joblib hears only of tasks that ran, and not of one that Dask itself gave up on."""
        future = super().submit(func, callback)
        future.add_done_callback(lambda done: done.exception() and callback(done.exception()))
        return future


@contextmanager
def cluster(address: str) -> Iterator[None]:
    try:
        client = Client(address, timeout=WAIT)
        client.wait_for_workers(1, timeout=WAIT)
    except (OSError, ValueError):
        raise PipelineError(f"no Dask scheduler with a worker answers at {address}") from None
    with client:
        if not client.run_on_scheduler(lambda: bool(find_spec("joblib"))):
            raise PipelineError("the Dask scheduler cannot import joblib: start it from the project's .venv")
        if not all(client.run(lambda: bool(find_spec("pipeline") and find_spec("keras"))).values()):
            raise PipelineError("a Dask worker cannot import the pipeline: start it from .venv, with PYTHONPATH set")
        try:
            with parallel_config(_Backend(), n_jobs=-1):
                yield
        except KilledWorker:
            raise PipelineError("Dask workers kept dying on one training run; they may need more memory") from None
        except CancelledError:
            raise PipelineError(f"the Dask scheduler at {address} was lost") from None
