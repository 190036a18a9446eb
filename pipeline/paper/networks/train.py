"""Training a list of groups: the choice of embedding size, then the three runs of each."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa

from pipeline.core.arrays import lengths
from pipeline.paper.datasets.groups import Group
from pipeline.paper.datasets.tables import EXAMPLES, LABELS, SPLITS_BY, VOCABULARY
from pipeline.paper.networks.job import Job, Result
from pipeline.paper.networks.network import Answer, Design, Network
from pipeline.paper.networks.settings import NetworkSettings, TrainSettings
from pipeline.paper.networks.tables import CURVES, RUNS, UNSCORED
from pipeline.training.workers import run_jobs


@dataclass(frozen=True)
class Task:
    """One group's data, with the job that learns all of it."""

    words: pa.ChunkedArray
    labels: np.ndarray
    held_out: dict[str, np.ndarray]
    full: Job

    def runs(self) -> dict[str, Job]:
        """A split that leaves one side empty, as when a group is all one lemma, cannot be measured."""
        splits = {run: replace(self.full, train=~test, test=test) for run, test in self.held_out.items()}
        return {"full": self.full} | {run: job for run, job in splits.items() if job.train.any() and job.test.any()}

    def tuning_job(self) -> Job | None:
        """A job inside the words that both splits train on, so that it sees no word that is reported."""
        pool = np.flatnonzero(~np.any(list(self.held_out.values()), axis=0))
        if len(pool) < 2:
            return None
        pool = np.random.default_rng(self.full.settings.seed).permutation(pool)
        size = max(1, round(self.full.settings.tuning_share * len(pool)))
        rows = np.arange(len(self.words))
        return replace(self.full, train=np.isin(rows, pool[size:]), test=np.isin(rows, pool[:size]))


@dataclass(frozen=True)
class Trained:
    network: Network
    predictions: pa.Table
    curves: pa.Table


def load_task(group: Group, network: NetworkSettings, settings: TrainSettings, epochs: float) -> Task:
    examples, labels = group.table(EXAMPLES).arrow(), group.table(LABELS).read()
    design = Design(
        syllables=group.syllables,
        embedding_size=max(network.embedding_sizes),
        settings=network,
        answers=[Answer(*answer) for _, *answer in labels.itertuples(index=False)],
        vocabulary=group.table(VOCABULARY).arrow()["syllable"].to_pylist(),
    )
    codes = np.full((len(examples), group.syllables), design.padding, np.int32)
    filled = np.arange(group.syllables) < lengths(examples["codes"])[:, None]
    codes[filled] = examples["codes"].combine_chunks().flatten()
    targets = pd.Index(labels["label"]).get_indexer(examples["label"].to_numpy())
    everything = np.ones(len(examples), bool)
    job = Job(design, settings, epochs, codes, targets, everything, everything)
    held_out = {run: examples[f"split_{run}"].to_numpy() == "test" for run in SPLITS_BY}
    return Task(examples["word"], labels["label"].to_numpy(), held_out, job)


def choose_embeddings(tasks: dict[Group, Task], sizes: list[int]) -> dict[Group, Task]:
    """Give each task the size that does best on its tuning words; of equals, the smallest."""
    if len(set(sizes)) == 1:
        return tasks
    trials = {group: job for group, task in tasks.items() if (job := task.tuning_job())}
    jobs = {(group, size): _resized(job, size) for group, job in trials.items() for size in sizes}
    results = run_jobs(jobs, "Choosing embedding sizes")
    right = {key: np.sum(results[key].answers == job.targets[job.test]) for key, job in jobs.items()}
    best = {group: max(sorted(sizes), key=lambda size: right[group, size]) for group in trials}
    return tasks | {group: replace(tasks[group], full=_resized(tasks[group].full, best[group])) for group in best}


def train(tasks: dict[Group, Task], label: str) -> dict[Group, Trained]:
    jobs = {(group, run): job for group, task in tasks.items() for run, job in task.runs().items()}
    results = run_jobs(jobs, label)
    return {group: _collect(task, {run: results[group, run] for run in task.runs()}) for group, task in tasks.items()}


def _resized(job: Job, size: int) -> Job:
    return replace(job, design=job.design.model_copy(update={"embedding_size": size}))


def _collect(task: Task, results: dict[str, Result]) -> Trained:
    said = {run: np.full(len(task.words), UNSCORED) for run in RUNS}
    for run, job in task.runs().items():
        said[run][job.test] = task.labels[results[run].answers]
    curves = CURVES.from_rows([(run, *point) for run, result in results.items() for point in result.curve])
    return Trained(Network(task.full.design, results["full"].weights), pa.table({"word": task.words, **said}), curves)
