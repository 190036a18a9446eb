"""Running a job on files that each have an output file of their own. One that fails does not stop the others."""

import sys
from collections.abc import Iterator
from concurrent.futures import as_completed
from typing import NamedTuple

from tqdm import tqdm

from udarenie.errors import UdarenieError
from udarenie.files.inputs import STANDARD, size_of
from udarenie.files.job import Job
from udarenie.files.parallel import batch_marker, start_workers
from udarenie.files.plan import Task
from udarenie.files.report import Summary, describe_failure, describe_nothing_marked
from udarenie.files.table import BatchMarker
from udarenie.files.workers import Workers, cores
from udarenie.files.writing import replacing
from udarenie.marking.doubts import Doubts

_FILES_PER_PROCESS = 2
"""With fewer tables than this for each process, some would stand idle, so the processes share each table's rows."""


class Outcome(NamedTuple):
    """How one file went."""

    doubts: Doubts
    failed: bool = False
    message: str | None = None
    """Why it failed, or a warning."""


def run_tasks(job: Job, tasks: list[Task], processes: int | None, scheduler: str | None) -> Summary:
    """Do every file, and report failures and warnings on standard error as they come."""
    tasks = sorted(tasks, key=lambda task: -size_of(task.source))  # So that no large file is left to run alone.
    few_files = len(tasks) < _FILES_PER_PROCESS * (processes or cores())
    share_rows = bool(job.column and (scheduler or few_files))
    if len(tasks) == 1 and not share_rows:
        processes = 1
    doubts, failures = Doubts(), 0
    with start_workers(job, (str(task.source) for task in tasks), processes, scheduler) as workers:
        outcomes = _outcomes(job, tasks, workers, share_rows)
        for outcome in tqdm(outcomes, total=len(tasks), unit=" files", disable=None, leave=False):
            doubts.update(outcome.doubts)
            failures += outcome.failed
            if outcome.message:
                tqdm.write(f"udarenie: {outcome.message}", sys.stderr)
    if len(tasks) > 1:
        print(f"udarenie: {len(tasks) - failures} of {len(tasks)} files done", file=sys.stderr)
    return Summary(doubts, failures)


def _outcomes(job: Job, tasks: list[Task], workers: Workers | None, share_rows: bool) -> Iterator[Outcome]:
    """Workers take either whole files, or batches of the rows that this process reads."""
    if workers and not share_rows:
        futures = [workers.start(_run_task, task) for task in tasks]
        return (future.result() for future in as_completed(futures))
    mark_batches = batch_marker(job, workers) if share_rows else None
    return (_run_task(job, task, mark_batches) for task in tasks)


def _run_task(job: Job, task: Task, mark_batches: BatchMarker | None = None) -> Outcome:
    name = str(task.source)
    try:
        if name == STANDARD:  # A file that is really called so.
            name = str(task.source.absolute())
        task.source.stat()  # No folder is made for the result of a missing file.
        task.target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(task.target) as sink:
            findings = job.run(name, sink, mark_batches)
    except (UdarenieError, OSError) as error:
        return Outcome(Doubts(), failed=True, message=describe_failure(str(task.source), error))
    return Outcome(findings.doubts, message=describe_nothing_marked(name) if job.should_warn(findings) else None)
