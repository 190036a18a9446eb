"""Whole files: atomic writes, hashes, and the cache that outlives DVC's outputs."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from udarenie.files.writing import drafting


def cache_folder() -> Path:
    """Where downloads and crawled pages stay. DVC_ROOT lets queued experiments share the checkout's."""
    default = Path(os.environ.get("DVC_ROOT", "."), "data/cache")
    return Path(os.environ.get("UDARENIE_CACHE") or default).resolve()


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a draft to fill, as a file or a folder. It becomes `path` only if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with drafting(path) as draft:
        yield draft


def write_text(path: Path, text: str) -> None:
    with atomic(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2, allow_nan=False) + "\n")


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
