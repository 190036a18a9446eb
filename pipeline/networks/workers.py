"""Running jobs side by side: on this machine's cores, or on a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed, parallel_config

from pipeline.core.errors import PipelineError
from pipeline.core.progress import progress
from pipeline.networks.job import Job, Result
from pipeline.networks.settings import ComputeSettings

Key = TypeVar("Key")
_WAIT = 20


@contextmanager
def workers(settings: ComputeSettings) -> Iterator[None]:
    """Choose where `run_jobs` works."""
    if settings.scheduler is None:
        with parallel_config("loky", n_jobs=min(settings.jobs, cpu_count())):
            try:
                yield
            except BrokenExecutor:
                raise PipelineError("a training process died; if memory ran out, lower compute.jobs") from None
    else:
        with _cluster(settings.scheduler), parallel_config("dask", n_jobs=-1):
            yield


@contextmanager
def _cluster(address: str) -> Iterator[None]:
    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise PipelineError('compute.scheduler needs the Dask extra: pip install ".[dask]"') from None
    try:
        client = Client(address, timeout=_WAIT)
        client.wait_for_workers(1, timeout=_WAIT)
    except (OSError, ValueError):
        raise PipelineError(f"no Dask scheduler with a worker answers at {address}") from None
    with client:
        if not all(client.run(lambda: find_spec("pipeline") is not None).values()):
            raise PipelineError("a Dask worker cannot import `pipeline`: start it with PYTHONPATH at a checkout")
        yield


def run_jobs(jobs: dict[Key, Job], label: str) -> dict[Key, Result]:
    """The longest go first, so that no worker is left alone with one at the end."""
    if not jobs:
        return {}
    queue = sorted(jobs, key=lambda key: -jobs[key].cost)
    results: dict[Key, Result] = {}
    layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left{postfix}"
    with progress(None, label, total=sum(job.cost for job in jobs.values()), bar_format=layout) as bar:
        parallel = Parallel(return_as="generator_unordered", batch_size=1, max_nbytes=None)
        for key, result in parallel(delayed(_work)(key, jobs[key]) for key in queue):
            results[key] = result
            bar.set_postfix_str(f"{len(results)} of {len(jobs)} runs", refresh=False)
            bar.update(jobs[key].cost)
    return results


def _work(key: Key, job: Job) -> tuple[Key, Result]:
    from pipeline.networks.fit import fit  # Only workers pay for TensorFlow.

    return key, fit(job)
