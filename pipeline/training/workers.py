"""Running jobs side by side: on this machine's cores, or on a Dask cluster. Where they run changes no result."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from joblib import Parallel, cpu_count, delayed

from pipeline.core.errors import PipelineError
from pipeline.core.progress import progress
from pipeline.training.settings import ComputeSettings

Key = TypeVar("Key")
Result = TypeVar("Result", covariant=True)
RunAll = Callable[[Iterable[Callable[[], Any]]], Iterable[Any]]
"""Starts functions in their order, and gives what they return as they finish."""


class Job(Protocol[Result]):
    """One training run as plain data, so that any process on any machine can do it."""

    @property
    def cost(self) -> int:
        """Roughly proportional to its time."""

    def run(self) -> Result: ...


@dataclass(frozen=True)
class Call(Generic[Result]):
    """A job that is just a function, with its arguments bound."""

    function: Callable[[], Result]
    cost: int = 1

    def run(self) -> Result:
        return self.function()


def _run_here(processes: int, functions: Iterable[Callable[[], Any]]) -> Iterable[Any]:
    parallel = Parallel(processes, return_as="generator_unordered", batch_size=1, max_nbytes=None)
    return parallel(delayed(function)() for function in functions)


_chosen: ContextVar[RunAll] = ContextVar("run_all")


@contextmanager
def workers(settings: ComputeSettings) -> Iterator[None]:
    """Choose where `run_jobs` works. Outside this block, it works in this process."""
    place: Any = nullcontext(partial(_run_here, min(settings.jobs, cpu_count())))
    if settings.scheduler is not None:
        from pipeline.training.cluster import cluster

        place = cluster(settings.scheduler)
    with place as run_all:
        token = _chosen.set(run_all)
        try:
            yield
        except BrokenExecutor:
            raise PipelineError("a training process died; if memory ran out, lower compute.jobs") from None
        finally:
            _chosen.reset(token)


def run_jobs(jobs: Mapping[Key, Job[Result]], label: str) -> dict[Key, Result]:
    """The longest go first, so that no worker is left alone with one at the end."""
    if not jobs:
        return {}
    functions = (partial(_work, key, jobs[key]) for key in sorted(jobs, key=lambda key: -jobs[key].cost))
    results: dict[Key, Result] = {}
    layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left{postfix}"
    with progress(None, label, total=sum(job.cost for job in jobs.values()), bar_format=layout) as bar:
        for key, result in _chosen.get(partial(_run_here, 1))(functions):
            results[key] = result
            bar.set_postfix_str(f"{len(results)} of {len(jobs)} runs", refresh=False)
            bar.update(jobs[key].cost)
    return {key: results[key] for key in jobs}


def _work(key: Key, job: Job[Result]) -> tuple[Key, Result]:
    return key, job.run()
