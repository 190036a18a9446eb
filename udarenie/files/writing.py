"""Writing a file or a folder so that a failure loses nothing."""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import BinaryIO

_DESCRIPTOR = re.compile(r"/(?:dev|proc/self)/fd/(\d+)").fullmatch
_STANDARD_STREAMS = (1, 2)
_drafts: set[Path] = set()
_starting_draft = Lock()


@contextmanager
def drafting(target: Path, draft: Path | None = None) -> Iterator[Path]:
    """Yield a path to fill, as a file or a folder. It takes the target's place only if the block ends well.

    The draft of `words.csv` is `words.csv.draft`, so one that a killed run left is removed by the next run. Writers
    that may work on one target at the same time must each name a `draft` of their own, in the target's folder.
    """
    draft = draft or target.with_name(f"{target.name}.draft")
    _remove(draft)
    _drafts.add(draft)
    try:
        yield draft
        if draft.is_dir() and target.is_dir():
            shutil.rmtree(target)  # A rename replaces only an empty folder.
        draft.replace(target)
    finally:
        with suppress(OSError):
            _remove(draft)
        _drafts.discard(draft)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a user's file for writing. The old one stays until the new one is whole, so an input can be its own output.

    The new file keeps the old one's owner and permissions. A device, or a stream that the shell has opened, is just
    written to.
    """
    if (descriptor := descriptor_of(path)) is not None or (path.exists() and not path.is_file()):
        with path.open("wb") if descriptor is None else open(descriptor, "wb", closefd=False) as stream:
            yield stream
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name[:50]}.{os.getpid()}.{len(_drafts)}.draft")  # Hidden, and no one else's.
    try:
        with drafting(target, draft):
            with _starting_draft:
                file = draft.open("xb")
            with file:
                if target.exists():
                    _take_place_of(target, draft)
                yield file
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = path
        raise


def descriptor_of(path: Path) -> int | None:
    """The open stream that a name such as /dev/stdout stands for. To open it anew would erase a log behind it."""
    if found := _DESCRIPTOR(str(path)):
        return int(found[1])
    for descriptor in _STANDARD_STREAMS:
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def abandon_drafts() -> None:
    """For a process that is about to end at once. `replacing` opens no draft after it."""
    _starting_draft.acquire()
    for draft in list(_drafts):
        with suppress(OSError):
            _remove(draft)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _take_place_of(target: Path, draft: Path) -> None:
    """Give the draft the old file's owner and permissions. A rename would overrule both, so they are heeded here."""
    old, new = target.stat(), draft.stat()
    if not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only")
    if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
        try:
            os.chown(draft, old.st_uid, old.st_gid)
        except PermissionError:
            raise PermissionError(errno.EPERM, "it would lose its owner or group: write to another file") from None
    shutil.copystat(target, draft)
    os.utime(draft)
