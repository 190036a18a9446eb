"""Writing a file so that a failure loses nothing."""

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
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The old file stays until the new one is whole, so an input can be its own output.

    A device, or a stream that the shell has opened, is just written to.
    """
    if (descriptor := descriptor_of(path)) is not None or (path.exists() and not path.is_file()):
        with path.open("wb") if descriptor is None else open(descriptor, "wb", closefd=False) as stream:
            yield stream
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name[:50]}.{os.getpid()}.{len(_drafts)}.draft")
    try:
        with _starting_draft:
            _drafts.add(draft)
            file = draft.open("xb")
        with file:
            if target.exists():
                _take_place_of(target, draft)
            yield file
        draft.replace(target)
    except OSError as error:
        error.filename = path if error.filename in (None, str(draft)) else error.filename
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
        _drafts.discard(draft)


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
    """For a process that is about to end at once. No draft can be started after it."""
    _starting_draft.acquire()
    for draft in list(_drafts):
        with suppress(OSError):
            draft.unlink()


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
