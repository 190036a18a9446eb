"""What the command reports about its files."""

from typing import NamedTuple

from udarenie.errors import EncodingError, InputError, UdarenieError
from udarenie.files.inputs import STANDARD
from udarenie.marking.doubts import Doubts
from udarenie.marking.findings import NOTHING_MARKED


class Summary(NamedTuple):
    """How a whole run went."""

    doubts: Doubts
    """The doubtful words of all its files."""
    failures: int
    """How many files failed."""


def display_name(name: str) -> str:
    return "standard input" if name == STANDARD else name


def describe_failure(name: str, error: UdarenieError | OSError) -> str:
    """One line that names the file and the cause: "a.csv has no column 'text'; its columns are: …"."""
    if isinstance(error, OSError):
        return describe_os_error(error)
    if not isinstance(error, InputError):
        return f"{display_name(name)}: {error}"
    advice = "; mend it, or name its encoding with --encoding" if isinstance(error, EncodingError) else ""
    return f"{error.in_file(display_name(name))}{advice}"


def describe_os_error(error: OSError) -> str:
    """An error that names no file comes from an open stream, such as the output on a full disk."""
    return f"{error.filename or 'cannot write'}: {error.strerror}"


def describe_nothing_marked(name: str) -> str:
    return f"{display_name(name)} {NOTHING_MARKED}"
