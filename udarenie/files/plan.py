"""Which files are read, and where each result goes. All of it is settled before any work starts."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from udarenie.errors import UdarenieError
from udarenie.files.job import STANDARD, Job
from udarenie.formats.known import TABLES, format_of


class Move(NamedTuple):
    source: Path
    target: Path


def plan(job: Job, names: Iterable[str], folder: Path | None) -> list[Move]:
    """Each result goes into the folder, or with none in place of its input."""
    if folder and folder.exists() and not folder.is_dir():
        raise UdarenieError(f"{folder} is a file, and these results need a folder")
    moves: dict[Path, Move] = {}
    for name in names:
        if name == STANDARD:
            raise UdarenieError("standard input has no name to give its result")
        for source, relative in _found(job, Path(name), folder):
            target = folder / (f"{relative}.jsonl" if job.json else relative) if folder else source
            other = moves.setdefault(target.resolve(), Move(source, target)).source
            if other.resolve() != source.resolve():
                raise UdarenieError(f"{other} and {source} would both be written to {target}")
    if folder:
        guard((move.target for move in moves.values()), (move.source for move in moves.values()))
    return list(moves.values())


def guard(outputs: Iterable[Path], inputs: Iterable[Path], advice: str = "; give --in-place for that") -> None:
    read = set(map(_identity, inputs)) - {None}
    for output in outputs:
        if _identity(output) in read:
            raise UdarenieError(f"{output} is an input, and would be overwritten{advice}")


def guard_stream(descriptor: int | None, inputs: Iterable[str | Path]) -> None:
    """In `mark a.txt >> a.txt`, the result would be read and marked again, for ever."""
    if descriptor is None or not stat.S_ISREG((output := os.fstat(descriptor)).st_mode):
        return
    for name in inputs:
        with suppress(OSError):
            if os.path.samestat(os.fstat(0) if name == STANDARD else Path(name).stat(), output):
                shown = "standard input" if name == STANDARD else name
                raise UdarenieError(f"{shown} is an input, and the output goes into it too; give -o, or --in-place")


def _identity(path: Path) -> tuple[int, int] | None:
    return ((found := path.stat()).st_dev, found.st_ino) if path.is_file() else None


def _found(job: Job, top: Path, output: Path | None) -> list[tuple[Path, Path]]:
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
    found = format_of(name)
    if name.lower().endswith((".xml", ".zip")) and not name.lower().endswith(".fb2.zip"):
        return job.format is not None and not job.column  # Most such files are no books.
    return found is not None and (found in TABLES) == bool(job.column)
