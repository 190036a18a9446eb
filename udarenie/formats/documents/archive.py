"""A ZIP archive, read and written in memory. No name in it is ever taken for a path."""

import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from udarenie.errors import FormatError
from udarenie.text.decoding import decode

MAX_MEMBERS = 20_000
MAX_UNPACKED = 2**30
MAX_RATIO = 100
_SMALL = 10 * 2**20
"""No ratio is too high for an archive that unpacks to less."""
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ENTRY = b"PK\x01\x02"
_LEVEL = 3
"""The usual 6 would take a third as long as marking."""


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(_ENTRY) > MAX_MEMBERS:
            raise FormatError(f"the archive has more than {MAX_MEMBERS:,} files")
        with _refusing_damage():
            self._zip = ZipFile(BytesIO(data))
        self.members = {_name(member): member for member in self._zip.infolist()}
        if len(self.members) < len(self._zip.infolist()):
            raise FormatError("the archive has two files of one name")
        size = sum(member.file_size for member in self.members.values())
        if size > min(MAX_UNPACKED, max(_SMALL, MAX_RATIO * len(data))):
            limit = f"{MAX_RATIO} times its size, and {MAX_UNPACKED >> 30} GB"
            raise FormatError(f"the archive would unpack to {size >> 20:,} MB; the limits are {limit}")
        for name, member in self.members.items():
            _check(name, member)

    def find(self, path: str) -> str:
        """The name of the file that a book means by a path. Its maker's disk may have ignored letter case."""
        return path if path in self.members else self._loose_names.get(_loosely(path), path)

    @cached_property
    def _loose_names(self) -> dict[str, str]:
        return {_loosely(name): name for name in self.members}

    def read(self, name: str) -> bytes:
        if not (member := self.members.get(name)):
            raise FormatError(f"the archive has no {name[:200]}")
        with _refusing_damage(), self._zip.open(member) as file:
            return file.read(member.file_size)  # With no size, it would inflate all that is there, whatever it claims.

    def rewrite(self, changed: Mapping[str, bytes]) -> bytes:
        """The same files in the same order, with the same dates, and packed if they were."""
        with ZipFile(packed := BytesIO(), "w") as archive:
            archive.comment = self._zip.comment
            for name, member in self.members.items():
                copy = ZipInfo(name, member.date_time)
                copy.comment, copy.external_attr = member.comment, member.external_attr
                copy.create_system = member.create_system
                archive.writestr(copy, changed.get(name) or self.read(name), member.compress_type, _LEVEL)
        return packed.getvalue()


def _name(member: ZipInfo) -> str:
    """A name that does not say it is UTF-8 may be so all the same, or else comes from Russian Windows."""
    if member.flag_bits & _UTF8_NAME:
        return member.filename
    return "".join(decode([member.filename.encode("cp437", "replace")], "a name in the archive", declared="cp866"))


def _loosely(path: str) -> str:
    return unicodedata.normalize("NFC", path).replace("\\", "/").lstrip("/").casefold()


def _check(name: str, member: ZipInfo) -> None:
    parts = name.replace("\\", "/").split("/")
    if not parts[0] or parts[0].endswith(":") or ".." in parts:
        raise FormatError(f"the name {name[:200]!r} leads outside the archive")
    if member.flag_bits & _ENCRYPTED:
        raise FormatError("the archive has a password")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise FormatError(f"{name[:200]} is packed by another method than Deflate")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError) as error:
        raise FormatError.the_file(f"is not a whole ZIP archive: {str(error)[:200] or 'it ends too soon'}") from None
