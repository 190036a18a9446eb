"""What the pipeline's commands share: text from the arguments or standard input, and lines to standard output."""

import signal
import sys
from collections.abc import Iterable

from pipeline.core.errors import PipelineError
from pipeline.core.text import decode

MAX_BYTES = 2**24


def given_text(arguments: list[str], declared: str | None = None) -> str:
    if arguments:
        return " ".join(arguments)
    if len(data := sys.stdin.buffer.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise PipelineError(f"standard input is larger than the limit of {MAX_BYTES >> 20} MB: give it in parts")
    return decode(data, "standard input", declared)


def write_utf8(texts: Iterable[str]) -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # A closed pipe ends the command quietly.
    sys.stdout.buffer.writelines(text.encode(errors="replace") for text in texts)
    sys.stdout.buffer.flush()
