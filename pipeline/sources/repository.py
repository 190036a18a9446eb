"""Pinned files of a repository."""

import shutil
from pathlib import Path
from urllib.parse import quote

import rarfile

from pipeline.core.errors import PipelineError
from pipeline.sources.catalogue import Download, Repository, find_source
from pipeline.sources.download import fetch, pinned

MANIFESTS = Path("data/manifests")
_HUB = "hf://"


def repository_files(name: str) -> list[Path]:
    """Local copies of the files in a source's manifest, which is in the format of `sha256sum`."""
    repository = find_source(name).repository
    assert repository, f"{name} is not a repository"
    lines = (MANIFESTS / f"{name}.sha256").read_text(encoding="utf-8").splitlines()
    return [_local_copy(name, repository, path, digest) for digest, path in (line.split("  ", 1) for line in lines)]


def _local_copy(name: str, repository: Repository, path: str, digest: str) -> Path:
    def get(draft: Path) -> None:
        if repository.url.startswith(_HUB):
            shutil.copyfile(_from_hub(repository.url, path), draft)
            return
        file = repository.archive or path
        fetch(Download(file=file, sha256=digest, member=path, url=f"{repository.url}/{quote(file)}"), draft)
        if repository.archive:
            draft.write_bytes(_unpack(draft, path, file))

    return pinned(f"{name}/{path}", f"{name}/{path}", digest, get)


def _from_hub(url: str, path: str) -> str:
    from huggingface_hub import hf_hub_download

    model, _, commit = url.removeprefix(_HUB).partition("@")
    try:
        return str(hf_hub_download(model, path, revision=commit))
    except OSError as error:
        cause = f"Hugging Face cannot give it ({type(error).__name__}); UDARENIE_MIRROR can name a local copy"
        raise PipelineError(f"cannot download {path} of {model}: {cause}") from None


def _unpack(archive: Path, member: str, name: str) -> bytes:
    try:
        with rarfile.RarFile(archive) as packed:
            return packed.read(next((it for it in packed.namelist() if Path(it).name == member), member))
    except rarfile.Error as error:
        raise PipelineError(f"cannot unpack {name}, which needs the program unar: {error}") from None
