"""Running jobs side by side: on this machine's cores, or on a Dask cluster."""

import pickle
from collections.abc import Iterator, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import partial
from typing import Protocol, TypeVar

from joblib import Parallel, cpu_count, delayed, parallel_config

from pipeline.core.errors import PipelineError
from pipeline.core.progress import progress
from pipeline.training.settings import ComputeSettings

Key = TypeVar("Key")
Result = TypeVar("Result", covariant=True)


class Job(Protocol[Result]):
    """One training run as plain data, so that any process on any machine can do it."""

    @property
    def cost(self) -> int:
        """Roughly proportional to its time."""

    def run(self) -> Result: ...


@contextmanager
def workers(settings: ComputeSettings) -> Iterator[None]:
    """Choose where `run_jobs` works."""
    if settings.scheduler is None:
        backend = parallel_config("loky", n_jobs=min(settings.jobs, cpu_count()))
    else:
        try:
            from pipeline.training.cluster import cluster
        except ModuleNotFoundError:
            raise PipelineError('compute.scheduler needs the Dask extra: pip install ".[dask]"') from None
        backend = cluster(settings.scheduler)
    try:
        with backend:
            yield
    except BrokenExecutor:
        raise PipelineError("a training process died; if memory ran out, lower compute.jobs") from None


def run_jobs(jobs: Mapping[Key, Job[Result]], label: str) -> dict[Key, Result]:
    """The longest go first, so that no worker is left alone with one at the end."""
    if not jobs:
        return {}
    # A Dask scheduler unpickles what it is sent. Sealed in bytes, a job does not need this package there.
    sealed = (pickle.dumps(partial(_work, key, jobs[key])) for key in sorted(jobs, key=lambda key: -jobs[key].cost))
    results: dict[Key, Result] = {}
    layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left{postfix}"
    with progress(None, label, total=sum(job.cost for job in jobs.values()), bar_format=layout) as bar:
        parallel = Parallel(return_as="generator_unordered", batch_size=1)
        for key, result in parallel(map(delayed(lambda work: pickle.loads(work)()), sealed)):
            results[key] = result
            bar.set_postfix_str(f"{len(results)} of {len(jobs)} runs", refresh=False)
            bar.update(jobs[key].cost)
    return results


def _work(key: Key, job: Job[Result]) -> tuple[Key, Result]:
    return key, job.run()
