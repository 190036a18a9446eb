"""Reading files out of a Debian package."""

import tarfile
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from debian.arfile import ArFile


def read_package(package: Path, wanted: Callable[[PurePosixPath], bool]) -> Iterator[tuple[PurePosixPath, bytes]]:
    """The path and the content of each wanted file, in the package's order."""
    data = ArFile(str(package)).getmember("data.tar.xz")
    with tarfile.open(fileobj=data, mode="r|xz") as files:  # type: ignore[call-overload]
        for member in files:
            if member.isfile() and wanted(path := PurePosixPath(member.name)):
                yield path, files.extractfile(member).read()
