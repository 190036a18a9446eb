"""Running a job on files whose results follow one another in one output."""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from udarenie.errors import UdarenieError
from udarenie.files.inputs import STANDARD
from udarenie.files.job import Job
from udarenie.files.report import Summary, describe_failure, describe_nothing_marked
from udarenie.files.writing import replacing
from udarenie.marking.doubts import Doubts


def run_in_turn(
    job: Job, names: list[str], output: Path | None, processes: int | None, scheduler: str | None
) -> Summary:
    """Write every result to an output file, or with none to standard output.

    A file is written only if all the inputs go well. On standard output, one that fails is reported and passed over.
    """
    doubts, failures = Doubts(), 0
    with ExitStack() as stack:
        sink: BinaryIO = sys.stdout.buffer
        if output:
            for name in names:
                if name != STANDARD:
                    Path(name).stat()  # A slip in the last name should not come to light after an hour's work.
            sink = stack.enter_context(replacing(output))
        mark_batches = None
        if job.column:
            from udarenie.files.parallel import batch_marker, start_workers

            workers = stack.enter_context(start_workers(job, names, processes, scheduler))
            mark_batches = batch_marker(job, workers)
        for name in names:
            try:
                findings = job.run(name, sink, mark_batches, named=len(names) > 1)
            except (UdarenieError, OSError) as error:
                if isinstance(error, OSError) and error.filename != name:
                    raise  # It is the output or the workers that failed.
                if output:
                    raise UdarenieError(describe_failure(name, error)) from None
                print(f"udarenie: {describe_failure(name, error)}", file=sys.stderr)
                failures += 1
            else:
                doubts.update(findings.doubts)
                if job.should_warn(findings):
                    print(f"udarenie: {describe_nothing_marked(name)}", file=sys.stderr)
    return Summary(doubts, failures)
