"""Workers behind a Dask scheduler. They are sent texts, so they need no shared disk."""

import logging
import pickle
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from udarenie.errors import UdarenieError
from udarenie.files.job import Job
from udarenie.files.workers import Workers
from udarenie.formats.known import missing_extra

try:
    from distributed import Client, KilledWorker
    from distributed.client import ClosedClientError
    from distributed.comm import CommClosedError
    from distributed.versions import VersionMismatchWarning
except ImportError:
    raise missing_extra("dask", "--scheduler") from None

WAIT = 20
"""Seconds to wait for the scheduler, and then for its first worker."""


@contextmanager
def cluster(job: Job, address: str) -> Iterator[Workers]:
    """Dask gives a dead worker's batches to another."""
    logging.disable()  # A failure gets one message, and it is ours.
    warnings.simplefilter("ignore", VersionMismatchWarning)
    try:
        client = Client(address, timeout=WAIT, set_as_default=False)
        client.wait_for_workers(1, timeout=WAIT)
    except (OSError, ValueError):
        raise UdarenieError(f"no Dask scheduler with a worker answers at {address}") from None
    with client:
        try:
            _check_versions(client)
            size = max(2, sum(client.nthreads().values()))
            yield Workers(partial(client.submit, pure=False), size, pickle.dumps(job))
        except KilledWorker:
            raise UdarenieError("Dask workers kept dying on one batch; they may need more memory") from None
        except (CancelledError, ClosedClientError, CommClosedError):
            raise UdarenieError(f"the Dask scheduler at {address} was lost") from None


def _python(versions: dict[str, Any]) -> str:
    return ".".join(versions["host"]["python"].split(".")[:2])


def _check_versions(client: Client) -> None:
    """Another version has another model, and would mark some rows otherwise. Another Python cannot run our code."""
    versions = client.get_versions()
    own, *others = (
        _python(each) for each in [versions["client"], versions["scheduler"], *versions["workers"].values()]
    )
    if other := set(others) - {own}:
        raise UdarenieError(f"the Dask cluster runs Python {min(other)}, and this command {own}: they must be the same")

    def installed() -> str | None:  # A local function is sent whole, so it runs where the package is missing.
        return getattr(import_module("udarenie"), "__version__", None) if find_spec("udarenie") else None

    found = {client.run_on_scheduler(installed), *client.run(installed).values()}
    if found != {installed()}:
        raise UdarenieError(f"the Dask scheduler and every worker need udarenie {installed()} installed")
