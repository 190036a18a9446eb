"""Training the groups of one step: the choice of embedding size, then the three runs of each."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from pipeline.paper.networks.settings import NetworkSettings, TrainSettings
from pipeline.paper.networks.trainer.design import Answer, Design, Network
from pipeline.paper.networks.trainer.job import Job, Result
from pipeline.training.inputs import Arrays
from pipeline.training.workers import Call, run_jobs

FULL = "full"


@dataclass(frozen=True)
class Task:
    """One group, as the job that learns all of its words and the test side of each split."""

    full: Job
    held_out: dict[str, np.ndarray]

    def runs(self) -> dict[str, Job]:
        """A split that leaves one side empty, as when a group is all one lemma, cannot be measured."""
        splits = {run: replace(self.full, train=~test, test=test) for run, test in self.held_out.items()}
        return {FULL: self.full} | {run: job for run, job in splits.items() if job.train.any() and job.test.any()}

    def tuning_job(self) -> Job | None:
        """A job inside the words that both splits train on, so that it sees no word that is reported."""
        pool = np.flatnonzero(~np.any(list(self.held_out.values()), axis=0))
        if len(pool) < 2:
            return None
        pool = np.random.default_rng(self.full.settings.seed).permutation(pool)
        size = max(1, round(self.full.settings.tuning_share * len(pool)))
        rows = np.arange(len(self.full.codes))
        return replace(self.full, train=np.isin(rows, pool[size:]), test=np.isin(rows, pool[:size]))


class Trained(NamedTuple):
    network: Network
    predictions: Arrays
    """The words, and the label that each run gives them."""
    curves: list[tuple]
    """The run's name, and a point of its learning curve."""


def train_step(
    step: str, groups: dict[str, Arrays], network: NetworkSettings, settings: TrainSettings, epochs: list[float]
) -> dict[str, Trained]:
    """`epochs` starts at the shortest words that the step can have, and its last value holds for longer ones."""
    shortest = 3 if step == "two_stress" else 2
    tasks = {
        name: _task(arrays, network, settings, epochs[min(arrays["codes"].shape[1] - shortest, len(epochs) - 1)])
        for name, arrays in groups.items()
    }
    tasks = choose_embeddings(tasks, network.embedding_sizes)
    jobs = {(name, run): job for name, task in tasks.items() for run, job in task.runs().items()}
    results = _fit_all(jobs, f"Training {step}")
    return {
        name: _collect(groups[name], task, {run: results[name, run] for run in task.runs()})
        for name, task in tasks.items()
    }


def choose_embeddings(tasks: dict[str, Task], sizes: list[int]) -> dict[str, Task]:
    """Give each task the size that does best on its tuning words; of equals, the smallest."""
    if len(set(sizes)) == 1:
        return tasks
    trials = {name: job for name, task in tasks.items() if (job := task.tuning_job())}
    jobs = {(name, size): _resized(job, size) for name, job in trials.items() for size in sizes}
    results = _fit_all(jobs, "Choosing embedding sizes")
    right = {key: np.sum(results[key].answers == job.targets[job.test]) for key, job in jobs.items()}
    best = {name: max(sorted(sizes), key=lambda size: right[name, size]) for name in trials}
    return tasks | {name: replace(tasks[name], full=_resized(tasks[name].full, best[name])) for name in best}


def _fit_all(jobs: dict[Any, Job], label: str) -> dict[Any, Result]:
    return run_jobs({key: Call(partial(_fit, job), job.cost) for key, job in jobs.items()}, label)


def _fit(job: Job) -> Result:
    from pipeline.paper.networks.trainer.fit import fit  # Only workers pay for TensorFlow.

    return fit(job)


def _task(arrays: Arrays, network: NetworkSettings, settings: TrainSettings, epochs: float) -> Task:
    design = Design(
        syllables=arrays["codes"].shape[1],
        embedding_size=max(network.embedding_sizes),
        settings=network,
        answers=[
            Answer(name, *pair) for name, pair in zip(arrays["classes"], arrays["stresses"].tolist(), strict=True)
        ],
        vocabulary=arrays["vocabulary"].tolist(),
    )
    every = np.ones(len(arrays["codes"]), bool)
    codes, targets, letters = arrays["codes"], arrays["targets"], arrays["letters"]
    job = Job(design, settings, epochs, codes, targets, every, every, letters, int(arrays["unknown"]))
    return Task(job, dict(zip(arrays["splits"], arrays["held_out"], strict=True)))


def _resized(job: Job, size: int) -> Job:
    return replace(job, design=job.design.model_copy(update={"embedding_size": size}))


def _collect(arrays: Arrays, task: Task, results: dict[str, Result]) -> Trained:
    said = {run: np.full(len(arrays["words"]), arrays["unscored"]) for run in (FULL, *task.held_out)}
    for run, job in task.runs().items():
        said[run][job.test] = arrays["labels"][results[run].answers]
    curves = [(run, *point) for run, result in results.items() for point in result.curve]
    return Trained(Network(task.full.design, results[FULL].weights), {"word": arrays["words"], **said}, curves)
