"""Running the command, and how a failure reaches the user."""

import gc
import os
import signal
import sys
from io import TextIOWrapper
from typing import Any

from udarenie.accentor import Accentor
from udarenie.cli.arguments import parse
from udarenie.cli.mark import Request, mark_files
from udarenie.cli.word import explain
from udarenie.errors import UdarenieError
from udarenie.files.job import STANDARD, Job
from udarenie.files.signals import ending_signals
from udarenie.marking.stripper import Stripper

_BY_SIGNAL = 128
_BROKEN_PIPE, _INTERRUPTED = _BY_SIGNAL + 13, _BY_SIGNAL + 2


def main() -> None:
    gc.freeze()  # Searching NumPy's objects for garbage at exit would take a tenth of a short run.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Only the help is written in the terminal's encoding.
    for number in ending_signals():
        signal.signal(number, lambda number, _: sys.exit(_BY_SIGNAL + number))  # So that workers and drafts go too.
    try:
        done = _run(parse())
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would complain as it exits.
        sys.exit(_BROKEN_PIPE)
    except UdarenieError as error:
        sys.exit(f"udarenie: {error}")
    except OSError as error:
        sys.exit(f"udarenie: {error.filename or 'cannot write'}: {error.strerror}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    sys.exit(not done)


def _run(options: dict[str, Any]) -> bool:
    def take(names: str) -> dict[str, Any]:
        return {name: options.pop(name) for name in names.split() if name in options}

    command = options.pop("command")
    if command == "word":
        words = options.pop("words")
        sys.stdout.buffer.write(explain(Accentor(**options), words).encode())
        return True
    files, kind = options.pop("files") or [STANDARD], take("format column css highlight json encoding")
    request = Request(
        files, dictionaries=options.get("dictionary", []), **take("output in_place jobs scheduler doubts")
    )
    tool = Accentor(**options) if command == "mark" else Stripper(**options)
    return mark_files(Job(tool, doubts=bool(request.doubts), **kind), request)
