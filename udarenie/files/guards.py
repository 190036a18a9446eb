"""Refusing an output that would destroy an input."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from udarenie.errors import UdarenieError
from udarenie.files.inputs import STANDARD
from udarenie.files.report import display_name


def refuse_overwriting(outputs: Iterable[Path], inputs: Iterable[Path], advice: str = "") -> None:
    """Raise if an output is one of the inputs, under any name."""
    input_identities = set(map(_identity, inputs)) - {None}
    for output in outputs:
        if _identity(output) in input_identities:
            raise UdarenieError(f"{output} is an input, and would be overwritten{advice}")


def refuse_appending(descriptor: int | None, inputs: Iterable[str | Path]) -> None:
    """Raise if an open stream leads into an input. `mark a.txt >> a.txt` would read its own result, for ever."""
    if descriptor is None:
        return
    output = os.fstat(descriptor)
    if not stat.S_ISREG(output.st_mode):
        return
    for name in inputs:
        with suppress(OSError):
            if os.path.samestat(os.fstat(0) if name == STANDARD else Path(name).stat(), output):
                shown = display_name(name) if isinstance(name, str) else name
                raise UdarenieError(f"{shown} is an input, and the output goes into it too; give -o, or --in-place")


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for all the names and links of one file. None if there is no such file."""
    if not path.is_file():
        return None
    status = path.stat()
    return status.st_dev, status.st_ino
