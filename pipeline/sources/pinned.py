"""Pinned files: from the cache, else the mirror, else the origin, and always checked by hash."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pipeline.core.errors import PipelineError
from pipeline.core.files import atomic, cache_folder, sha256


class PinnedFile(NamedTuple):
    """A file of a source, whose hash is known beforehand. A mirror holds it as `source/path`."""

    source: str
    path: str
    sha256: str
    cache_name: str | None = None
    """Its path among the cache's downloads, if that is not `source/path` too."""

    def obtain(self, fetch: Callable[[Path], None]) -> Path:
        """A checked local copy. If there is none yet, `fetch` is asked to write the origin's file to a path."""
        if copy := self.local_copy():
            return copy
        with atomic(self._in_cache()) as draft:
            fetch(draft)
            self._verify(draft, f"the download of {self.path}")
        return self._in_cache()

    def local_copy(self) -> Path | None:
        """The cache's copy, else the mirror's. A damaged one is ignored in the cache, and an error in the mirror."""
        cached = self._in_cache()
        if cached.exists() and sha256(cached) == self.sha256:
            return cached
        mirror = os.environ.get("UDARENIE_MIRROR")
        if mirror and (mirrored := Path(mirror, self.source, self.path)).exists():
            self._verify(mirrored, str(mirrored))
            return mirrored
        return None

    def _in_cache(self) -> Path:
        return cache_folder() / "downloads" / (self.cache_name or Path(self.source, self.path))

    def _verify(self, copy: Path, description: str) -> None:
        if (found := sha256(copy)) != self.sha256:
            raise PipelineError(f"{description} has the wrong SHA-256: {found[:12]}…, not {self.sha256[:12]}…")
