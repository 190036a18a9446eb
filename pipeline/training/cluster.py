"""Training on a Dask cluster."""

import pickle
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from typing import Any

from pipeline.core.errors import PipelineError
from udarenie.errors import UdarenieError
from udarenie.files.scheduler import connected


@contextmanager
def cluster(address: str) -> Iterator[Callable[[Iterable[Callable[[], Any]]], Iterator[Any]]]:
    try:
        with connected(address, "compute.scheduler") as client:
            if not all(client.run(lambda: bool(find_spec("pipeline") and find_spec("keras"))).values()):
                raise PipelineError(
                    "a Dask worker cannot import the pipeline: start it from .venv, with PYTHONPATH set"
                )
            yield partial(_run_all, client)
    except UdarenieError as error:
        raise PipelineError(str(error)) from None


def _run_all(client: Any, functions: Iterable[Callable[[], Any]]) -> Iterator[Any]:
    """A scheduler unpickles what it is sent. Sealed in bytes, a job does not need this package there."""
    from distributed import as_completed

    warnings.filterwarnings("ignore", "Sending large graph")  # Data that was scattered would be lost with its worker.
    futures = [
        client.submit(lambda sealed: pickle.loads(sealed)(), pickle.dumps(function), pure=False, priority=-place)
        for place, function in enumerate(functions)
    ]
    return (future.result() for future in as_completed(futures, loop=client.loop))
