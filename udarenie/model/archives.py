"""Reading the model's files. They hold plain arrays, and no pickle."""

import zlib
from os import SEEK_END
from pathlib import Path
from tokenize import TokenError
from zipfile import BadZipFile, ZipFile

import numpy as np

from udarenie.errors import ModelError

FORMAT = 1
RELEASED = Path(__file__).parent
LEXICON, CONTEXT, GUESSER = "lexicon.npz", "context.npz", "guesser.npz"

_COUNT_AT = -12
"""Where a ZIP archive with no comment says how many members it has."""
_DAMAGE = (
    OSError,
    EOFError,
    ValueError,
    KeyError,
    TypeError,
    RuntimeError,
    SyntaxError,
    TokenError,
    BadZipFile,
    zlib.error,
)


def read_arrays(path: Path) -> dict[str, np.ndarray]:
    """Checksums show damage to an array. Damage to the archive's directory can hide one, so they are counted."""
    try:
        with path.open("rb") as file:
            arrays = dict(np.load(file))
            file.seek(_COUNT_AT, SEEK_END)
            if int.from_bytes(file.read(2), "little") != len(arrays):
                raise BadZipFile
        found = int(arrays.pop("format"))
    except _DAMAGE:
        raise _damaged(path) from None
    if found != FORMAT:
        raise ModelError(f"the model file {path} has format {found}, and this release reads {FORMAT}")
    return arrays


def checksum(path: Path) -> int:
    """A 32-bit number that changes with the name or the content of any array in an archive.

    It is made from the CRCs that the ZIP directory already lists, so no array is read. Dates, compression and the
    order of the arrays do not count.
    """
    try:
        with ZipFile(path) as archive:
            members = sorted(f"{member.filename} {member.CRC}" for member in archive.infolist())
    except _DAMAGE:
        raise _damaged(path) from None
    return zlib.crc32("\n".join(members).encode())


def _damaged(path: Path) -> ModelError:
    return ModelError(f"the model file {path} is missing or damaged: install udarenie again")
