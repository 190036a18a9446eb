"""The sources that come as single files of a repository, at one commit."""

from functools import partial
from pathlib import Path
from urllib.parse import quote

from pipeline.core.progress import progress
from pipeline.sources import origins
from pipeline.sources.archives import read_rar_member
from pipeline.sources.catalogue import Repository, find_source
from pipeline.sources.pinned import PinnedFile
from pipeline.sources.web import PROGRESS_DELAY

MANIFESTS = Path("data/manifests")
_HUB = "hf://"


def repository_files(name: str) -> list[Path]:
    """Checked local copies of the files in a source's manifest, in its order."""
    repository = find_source(name).repository
    assert repository, f"{name} is not a repository"
    with progress(_read_manifest(name), name, unit=" files", delay=PROGRESS_DELAY) as files:
        return [file.obtain(partial(_fetch, repository, file.path)) for file in files]


def _read_manifest(name: str) -> list[PinnedFile]:
    """A manifest is in the format of `sha256sum`: on each line a hash, two spaces and a path."""
    lines = (MANIFESTS / f"{name}.sha256").read_text(encoding="utf-8").splitlines()
    return [PinnedFile(name, path, digest) for digest, path in (line.split("  ", 1) for line in lines)]


def _fetch(repository: Repository, path: str, target: Path) -> None:
    if repository.url.startswith(_HUB):
        model, _, commit = repository.url.removeprefix(_HUB).partition("@")
        origins.from_hugging_face(model, commit, path, target)
        return
    file = repository.archive or path
    origins.from_address(f"{repository.url}/{quote(file)}", file, target)
    if repository.archive:
        target.write_bytes(read_rar_member(target, path, archive_name=repository.archive))
