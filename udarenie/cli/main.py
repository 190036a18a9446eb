"""Running the command, and how a failure reaches the user."""

import gc
import os
import signal
import sys
from argparse import Namespace
from io import TextIOWrapper

from udarenie.accentor import Accentor
from udarenie.cli.arguments import parse
from udarenie.cli.mark import Request, mark_files
from udarenie.cli.word import explain
from udarenie.errors import UdarenieError
from udarenie.files.inputs import STANDARD
from udarenie.files.job import Job
from udarenie.files.report import describe_os_error
from udarenie.files.signals import ending_signals
from udarenie.marking.stripper import Stripper

_BY_SIGNAL = 128
"""A shell reports a process that a signal has ended by this plus the signal's number."""
_BROKEN_PIPE = _BY_SIGNAL + 13  # SIGPIPE, which Windows lacks.
_INTERRUPTED = _BY_SIGNAL + signal.SIGINT


def main() -> None:
    gc.freeze()  # Searching NumPy's objects for garbage at exit would take a tenth of a short run.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Only the help is written in the terminal's encoding.
    for number in ending_signals():
        signal.signal(number, lambda number, _: sys.exit(_BY_SIGNAL + number))  # So that workers and drafts go too.
    try:
        all_done = _run(parse())
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would complain as it exits.
        sys.exit(_BROKEN_PIPE)
    except UdarenieError as error:
        sys.exit(f"udarenie: {error}")
    except OSError as error:
        sys.exit(f"udarenie: {describe_os_error(error)}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    sys.exit(0 if all_done else 1)


def _run(options: Namespace) -> bool:
    """Run the command that the options name, and say whether all its work was done."""
    if options.command == "word":
        accentor = Accentor(dictionary=options.dictionary, model=options.model)
        sys.stdout.buffer.write(explain(accentor, options.words).encode())
        return True
    job = Job(
        tool=_accentor(options) if options.command == "mark" else Stripper(options.notation, options.yo),
        format=options.format,
        column=options.column,
        css=options.css,
        highlight=options.highlight,
        json=options.json,
        doubts=bool(options.doubts),
        encoding=options.encoding,
    )
    request = Request(
        inputs=options.files or [STANDARD],
        output=options.output,
        in_place=options.in_place,
        processes=options.jobs,
        scheduler=options.scheduler,
        dictionaries=options.dictionary,
        doubts=options.doubts,
    )
    return mark_files(job, request)


def _accentor(options: Namespace) -> Accentor:
    return Accentor(
        notation=options.notation,
        yo=options.yo,
        secondary=options.secondary,
        monosyllables=options.monosyllables,
        homographs_only=options.homographs_only,
        min_confidence=options.min_confidence,
        clitics=options.clitics,
        dictionary=options.dictionary,
        model=options.model,
    )
