"""`udarenie mark` and `udarenie strip`: results one after another in a stream, or each in a file of its own."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from udarenie.errors import UdarenieError
from udarenie.files.job import STANDARD, Doubts, Job, explain, remark
from udarenie.files.plan import guard, guard_stream, plan
from udarenie.files.writing import descriptor_of, replacing
from udarenie.formats.known import BINARY, TEXT
from udarenie.marking.doubts import as_dictionary
from udarenie.words.dictionary import Dictionary
from udarenie.words.dictionary_files import read_file


class Request(NamedTuple):
    files: list[str]
    output: str | None
    in_place: bool
    jobs: int | None
    scheduler: str | None
    dictionaries: list[Path]
    doubts: str | None = None


def mark_files(job: Job, request: Request) -> bool:
    """Whether every file was done."""
    names, output, in_place, jobs, scheduler, dictionaries, doubts = request
    moves = plan(job, names, Path(output) if output else None) if in_place or _needs_folder(job, request) else []
    inputs = [move.source for move in moves] or list(map(Path, names))
    outputs = [move.target for move in moves] or [Path(output or STANDARD)]
    guard(outputs, dictionaries, "")
    if not moves:
        guard_stream(1 if output in (None, STANDARD) else descriptor_of(Path(str(output))), [*names, *dictionaries])
    with ExitStack() as stack:
        if doubts:
            guard([Path(doubts)], [*inputs, *dictionaries], "")
            if Path(doubts).resolve() in map(Path.resolve, outputs):
                raise UdarenieError(f"{doubts} is named for both the marked text and the doubts")
            _earlier_list(Path(doubts))  # If it cannot be read, that should not come to light after the work.
            listing = stack.enter_context(replacing(Path(doubts)))
        if moves:
            from udarenie.files.many import run_moves

            found, failed = run_moves(job, moves, jobs, scheduler)
        else:
            found, failed = _run_in_turn(job, request)
        if failed == len(inputs):
            sys.exit(1)  # An earlier list of doubts stays.
        if doubts:
            listing.write(as_dictionary(found, _earlier_list(Path(doubts))).encode())
    return not failed


def _earlier_list(path: Path) -> str:
    if not path.is_file() or descriptor_of(path) is not None:
        return ""
    Dictionary((text := read_file(path)).splitlines(), f"{path}, which --doubts would add to")
    return text


def _needs_folder(job: Job, request: Request) -> bool:
    """Only plain text and lines of JSON can follow one another in one file."""
    names, output = request.files, request.output
    apart = len(names) > 1 and not job.json and any(job.format_of(name) != TEXT for name in names)
    folders = [name for name in names if Path(name).is_dir()]
    if output not in (None, STANDARD):
        return bool(folders or apart or output.endswith(("/", os.sep)) or Path(output).is_dir())
    binary = [name for name in names if job.format_of(name) in BINARY]
    if folders:
        raise UdarenieError(f"{folders[0]} is a folder: give -o FOLDER, or --in-place")
    if binary and (len(names) > 1 or sys.stdout.isatty()):
        raise UdarenieError(f"{binary[0]} is not text: give -o, or --in-place")
    return False


def _run_in_turn(job: Job, request: Request) -> tuple[Doubts, int]:
    names, found, failed = request.files, Doubts(), 0
    to_file = request.output not in (None, STANDARD)
    with ExitStack() as stack:
        for name in names if to_file else ():
            if name != STANDARD:
                Path(name).stat()  # A slip in the last name should not come to light after an hour's work.
        sink = stack.enter_context(replacing(Path(str(request.output)))) if to_file else sys.stdout.buffer
        spread = None
        if job.column:
            from udarenie.files.many import hire, spreading

            spread = spreading(job, stack.enter_context(hire(job, names, request.jobs, request.scheduler)))
        for name in names:
            try:
                findings = job.run(name, sink, spread, named=len(names) > 1)
                found.update(findings.doubts)
                if warning := remark(job, name, findings):
                    print(warning, file=sys.stderr)
            except (UdarenieError, OSError) as error:
                if isinstance(error, OSError) and error.filename != name:
                    raise  # It is the output or the workers that failed.
                if to_file:
                    raise UdarenieError(explain(name, error)) from None
                print(f"udarenie: {explain(name, error)}", file=sys.stderr)
                failed += 1
    return found, failed
