"""Connecting to a Dask scheduler, so that a failure is one message and never a wait without end."""

import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from udarenie.errors import UdarenieError
from udarenie.formats.known import missing_extra

WAIT = 20
"""Seconds to wait for the scheduler, and then for its first worker."""


@contextmanager
def connected(address: str, purpose: str) -> Iterator[Any]:
    """A Dask client. `purpose` names the option that asked for it."""
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm import CommClosedError
        from distributed.versions import VersionMismatchWarning
    except ImportError:
        raise missing_extra("dask", purpose) from None

    logging.disable()
    warnings.simplefilter("ignore", VersionMismatchWarning)
    try:
        client = Client(address, timeout=WAIT, set_as_default=False)
        client.wait_for_workers(1, timeout=WAIT)
    except (OSError, ValueError):
        raise UdarenieError(f"no Dask scheduler with a worker answers at {address}") from None
    with client:
        try:
            check_python(client.get_versions())
            yield client
        except KilledWorker:
            raise UdarenieError("Dask workers kept dying on one task; they may need more memory") from None
        except (CancelledError, ClosedClientError, CommClosedError):
            raise UdarenieError(f"the Dask scheduler at {address} was lost") from None


def check_python(versions: dict[str, Any]) -> None:
    """Another release of Python cannot run the functions that are sent to it."""
    machines = [versions["client"], versions["scheduler"], *versions["workers"].values()]
    own, *others = (".".join(machine["host"]["python"].split(".")[:2]) for machine in machines)
    if other := set(others) - {own}:
        raise UdarenieError(f"the Dask cluster runs Python {min(other)}, and this command {own}: they must be the same")
