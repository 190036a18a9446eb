"""Reading one file out of a zip, tar or RAR archive."""

import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path, PurePosixPath

import rarfile

from pipeline.core.errors import PipelineError


def read_member(archive: Path, member: str) -> bytes:
    """The file at the path `member` in a zip or tar archive."""
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            return zipped.read(member)
    with tarfile.open(archive) as tarred:
        file = tarred.extractfile(member)
        assert file, f"{member} is not a file"
        return file.read()


def read_rar_member(archive: Path, member: str, archive_name: str) -> bytes:
    """The file named `member`, in any folder of a RAR archive. Messages call the archive `archive_name`."""
    try:
        with rarfile.RarFile(archive) as packed:
            path = next((path for path in packed.namelist() if PurePosixPath(path).name == member), member)
            return _decompress(packed, packed.getinfo(path))
    except rarfile.RarCannotExec:
        cause = "install the program unar or bsdtar (in Debian, the package unar or libarchive-tools)"
    except rarfile.BadRarFile as error:
        cause = f"it is damaged, or is one that bsdtar opens and unar cannot ({error})"
    except rarfile.Error as error:
        cause = str(error)
    except subprocess.CalledProcessError as error:
        complaint = error.stderr.decode(errors="replace").partition("\n")[0]
        cause = f"unar opens some archives that bsdtar cannot ({complaint})"
    raise PipelineError(f"cannot unpack {archive_name}: {cause}")


def _decompress(packed: rarfile.RarFile, member: rarfile.RarInfo) -> bytes:
    """Let rarfile run a program that it finds, such as unar. If that fails, run bsdtar directly.

    rarfile 4.5 runs `bsdtar -f -- ARCHIVE`, which makes bsdtar look for an archive named `--`.
    """
    try:
        return packed.read(member)
    except rarfile.Error:
        if not shutil.which("bsdtar"):
            raise
    # Without --fast-read, bsdtar goes on past the member, and fails on the rest of a solid archive.
    command = ["bsdtar", "-x", "--to-stdout", "--fast-read", "-f", packed.filename, "--", member.filename]
    return subprocess.run(command, check=True, capture_output=True).stdout
