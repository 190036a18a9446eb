"""Which files are read, and where each result goes. All of it is settled before any work starts."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from udarenie.errors import UdarenieError
from udarenie.files.guards import refuse_overwriting
from udarenie.files.inputs import STANDARD
from udarenie.files.job import Job
from udarenie.formats.known import TABLES, format_of


class Task(NamedTuple):
    """A file to read, and the file that its result goes to."""

    source: Path
    target: Path


def plan(job: Job, names: Iterable[str], folder: Path | None) -> list[Task]:
    """A task for each file that is named, or is in a named folder.

    Results go into `folder`, with the same subfolders. With no folder, each takes the place of its input.
    """
    if folder and folder.exists() and not folder.is_dir():
        raise UdarenieError(f"{folder} is a file, and these results need a folder")
    by_target: dict[Path, Task] = {}
    for name in names:
        if name == STANDARD:
            raise UdarenieError("standard input has no name to give its result")
        for source, relative in _find_files(job, Path(name), folder):
            target = source
            if folder:
                target = folder / (f"{relative}.jsonl" if job.json else relative)
            first = by_target.setdefault(target.resolve(), Task(source, target))
            if first.source.resolve() != source.resolve():
                raise UdarenieError(f"{first.source} and {source} would both be written to {target}")
    tasks = list(by_target.values())
    if folder:
        targets, sources = [task.target for task in tasks], [task.source for task in tasks]
        refuse_overwriting(targets, sources, advice="; give --in-place for that")
    return tasks


def _find_files(job: Job, top: Path, output: Path | None) -> list[tuple[Path, Path]]:
    """The files that a name stands for, each with the path that its result has inside the output folder."""
    if not top.is_dir():
        return [(top, Path(top.name))]
    if not (found := [(path, path.relative_to(top)) for path in _walk(top, output) if _wanted(job, path.name)]):
        raise UdarenieError(f"{top} has no {'tables' if job.column else 'texts or books; tables need --column'}")
    return found


def _walk(top: Path, output: Path | None) -> Iterator[Path]:
    """Hidden files, links to folders, and earlier results are passed over."""
    with os.scandir(top) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.startswith("."):
            continue
        if entry.is_file():
            yield Path(entry)
        elif entry.is_dir(follow_symlinks=False) and not (output and Path(entry).resolve() == output.resolve()):
            yield from _walk(Path(entry), output)


def _wanted(job: Job, name: str) -> bool:
    """Whether a file in a folder is read: tables if the job names a column, and otherwise texts and documents."""
    found = format_of(name)
    if name.lower().endswith((".xml", ".zip")) and not name.lower().endswith(".fb2.zip"):
        return job.format is not None and not job.column  # Most such files are no books.
    return found is not None and (found in TABLES) == bool(job.column)
