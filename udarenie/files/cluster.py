"""Workers behind a Dask scheduler. They are sent texts, so they need no shared disk."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from udarenie.errors import UdarenieError
from udarenie.files.job import Job
from udarenie.files.scheduler import connected
from udarenie.files.workers import Workers


@contextmanager
def cluster(job: Job, address: str) -> Iterator[Workers]:
    """Dask gives a dead worker's batches to another."""
    with connected(address, "--scheduler") as client:
        _check_versions(client)
        size = max(2, sum(client.nthreads().values()))
        yield Workers(partial(client.submit, pure=False), size, pickle.dumps(job))


def _check_versions(client: Any) -> None:
    """Another version has another model, and would mark some rows otherwise."""

    def installed() -> str | None:  # A local function is sent whole, so it runs where the package is missing.
        return getattr(import_module("udarenie"), "__version__", None) if find_spec("udarenie") else None

    found = {client.run_on_scheduler(installed), *client.run(installed).values()}
    if found != {installed()}:
        raise UdarenieError(f"the Dask scheduler and every worker need udarenie {installed()} installed")
