"""`udarenie mark`: files or standard input in, marked text or JSON Lines out."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from udarenie.accentor import Accentor
from udarenie.analysis import Analysis
from udarenie.text.decoding import decode
from udarenie.text.pieces import SIZE

_STANDARD = "-"
_to_json = json.JSONEncoder(ensure_ascii=False).encode


def mark_files(accentor: Accentor, names: list[str], output: str | None, as_json: bool) -> None:
    for name in names:
        if name != _STANDARD:
            Path(name).stat()  # A slip in the last name should not come to light after an hour's work.
    with nullcontext(sys.stdout.buffer) if output in (None, _STANDARD) else _replacing(Path(output)) as sink:
        for name in names:
            chunks = decode(_blocks(name), "standard input" if name == _STANDARD else name)
            origin = {"file": name} if len(names) > 1 else {}
            lines = ("".join(_line(word, origin) for word in words) for words in accentor.analyse_stream(chunks))
            for text in lines if as_json else accentor.mark_stream(chunks):
                sink.write(text.encode(errors="replace"))
                sink.flush()


def _blocks(name: str) -> Iterator[bytes]:
    """Whatever has arrived: a line from a person, and a batch from a fast pipe."""
    with Path(name).open("rb", 0) if name != _STANDARD else open(0, "rb", 0, closefd=False) as file:
        yield from iter(lambda: file.read(2 * SIZE), b"")


def _line(word: Analysis, origin: dict[str, str]) -> str:
    return _to_json({**origin, **word._asdict(), "readings": [reading._asdict() for reading in word.readings]}) + "\n"


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """The old file stays until the new one is whole, so an input can be its own output. A device is just written to."""
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name[:50]}.{os.getpid()}.draft")
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                draft.chmod(target.stat().st_mode)
            yield file
        draft.replace(target)
    except OSError as error:
        error.filename = path if error.filename in (None, str(draft)) else error.filename
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
