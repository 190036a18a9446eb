"""`udarenie mark` and `udarenie strip`: results one after another in a stream, or each in a file of its own."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from udarenie.errors import UdarenieError
from udarenie.files.guards import refuse_appending, refuse_overwriting
from udarenie.files.in_turn import run_in_turn
from udarenie.files.inputs import STANDARD
from udarenie.files.job import Job
from udarenie.files.plan import Task, plan
from udarenie.files.report import Summary
from udarenie.files.writing import descriptor_of, replacing
from udarenie.formats.known import BINARY, TEXT
from udarenie.marking.doubts import as_dictionary
from udarenie.words.dictionary import Dictionary
from udarenie.words.dictionary_files import read_file

_STANDARD_OUTPUT = 1


class Request(NamedTuple):
    """Which files the user named, and who is to do the work."""

    inputs: list[str]
    """Files, folders, or - for standard input."""
    output: str | None
    """A file, a folder, or - for standard output. It is kept as typed, since a final slash asks for a folder."""
    in_place: bool
    processes: int | None
    scheduler: str | None
    dictionaries: list[Path]
    doubts: str | None
    """The file that lists the doubtful words."""

    @property
    def output_path(self) -> Path | None:
        """None for standard output."""
        return Path(self.output) if self.output and self.output != STANDARD else None


def mark_files(job: Job, request: Request) -> bool:
    """Do all that was asked, and say whether every file was done."""
    tasks = []  # There are none if all the results go into one stream.
    if request.in_place or _needs_folder(job, request):
        tasks = plan(job, request.inputs, request.output_path)
    _protect_inputs(request, tasks)
    with ExitStack() as stack:
        if request.doubts:
            _read_earlier_doubts(Path(request.doubts))  # If it cannot be read, say so before the work, and not after.
            doubts_file = stack.enter_context(replacing(Path(request.doubts)))
        summary = _run(job, request, tasks)
        if summary.failures == len(tasks or request.inputs):
            sys.exit(1)  # An earlier list of doubts stays.
        if request.doubts:
            doubts_file.write(as_dictionary(summary.doubts, _read_earlier_doubts(Path(request.doubts))).encode())
    return not summary.failures


def _run(job: Job, request: Request, tasks: list[Task]) -> Summary:
    if not tasks:
        return run_in_turn(job, request.inputs, request.output_path, request.processes, request.scheduler)
    from udarenie.files.many import run_tasks  # Its imports would slow down a short run.

    return run_tasks(job, tasks, request.processes, request.scheduler)


def _needs_folder(job: Job, request: Request) -> bool:
    """Whether the output is a folder, with a file for each result. Raise if standard output cannot take them."""
    names = request.inputs
    folders = [name for name in names if Path(name).is_dir()]
    if output := request.output_path:
        names_a_folder = str(request.output).endswith(("/", os.sep)) or output.is_dir()
        can_be_joined = len(names) == 1 or job.json or all(job.format_of(name) == TEXT for name in names)
        return bool(folders) or names_a_folder or not can_be_joined
    if folders:
        raise UdarenieError(f"{folders[0]} is a folder: give -o FOLDER, or --in-place")
    binary = [name for name in names if job.format_of(name) in BINARY]
    if binary and (len(names) > 1 or sys.stdout.isatty()):
        raise UdarenieError(f"{binary[0]} is not text: give -o, or --in-place")
    return False


def _protect_inputs(request: Request, tasks: list[Task]) -> None:
    """Raise if a result or the list of doubts would be written over a file that is still needed."""
    inputs = [task.source for task in tasks] or list(map(Path, request.inputs))
    outputs = [task.target for task in tasks] or [Path(request.output or STANDARD)]
    refuse_overwriting(outputs, request.dictionaries)
    if not tasks:
        descriptor = descriptor_of(request.output_path) if request.output_path else _STANDARD_OUTPUT
        refuse_appending(descriptor, [*request.inputs, *request.dictionaries])
    if request.doubts:
        refuse_overwriting([Path(request.doubts)], [*inputs, *request.dictionaries])
        if Path(request.doubts).resolve() in map(Path.resolve, outputs):
            raise UdarenieError(f"{request.doubts} is named for both the marked text and the doubts")


def _read_earlier_doubts(path: Path) -> str:
    """The list that an earlier run left, if any. A file that is no dictionary is refused, and so is not added to."""
    if not path.is_file() or descriptor_of(path) is not None:
        return ""
    text = read_file(path)
    Dictionary(text.splitlines(), name=f"{path}, which --doubts would add to")
    return text
