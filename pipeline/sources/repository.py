"""Pinned files of a repository: from the cache, else the mirror, else the origin, and always checked by hash."""

import os
from pathlib import Path
from urllib.parse import quote

import rarfile

from pipeline.core.errors import PipelineError
from pipeline.core.files import atomic, cache_folder, sha256
from pipeline.sources.catalogue import Download, Repository, find_source
from pipeline.sources.download import fetch, verify

MANIFESTS = Path("data/manifests")


def repository_files(name: str) -> list[Path]:
    """Local copies of the files in a source's manifest, which is in the format of `sha256sum`."""
    repository = find_source(name).repository
    assert repository, f"{name} is not a repository"
    lines = (MANIFESTS / f"{name}.sha256").read_text(encoding="utf-8").splitlines()
    return [_local_copy(name, repository, path, digest) for digest, path in (line.split("  ", 1) for line in lines)]


def _local_copy(name: str, repository: Repository, path: str, digest: str) -> Path:
    cached = cache_folder() / "downloads" / name / path
    if cached.exists() and sha256(cached) == digest:
        return cached
    if (mirror := os.environ.get("UDARENIE_MIRROR")) and (mirrored := Path(mirror, name, path)).exists():
        verify(mirrored, digest, str(mirrored))
        return mirrored
    file = repository.archive or path
    with atomic(cached) as draft:
        fetch(Download(file=file, sha256=digest, member=path, url=f"{repository.url}/{quote(file)}"), draft)
        if repository.archive:
            draft.write_bytes(_unpack(draft, path, file))
        verify(draft, digest, f"the download of {path}")
    return cached


def _unpack(archive: Path, member: str, name: str) -> bytes:
    try:
        with rarfile.RarFile(archive) as packed:
            return packed.read(next((it for it in packed.namelist() if Path(it).name == member), member))
    except rarfile.Error as error:
        raise PipelineError(f"cannot unpack {name}, which needs the program unar: {error}") from None
