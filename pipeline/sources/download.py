"""Pinned files: from the cache, else the mirror, else the origin, and always checked by hash."""

import os
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import requests
from pypi_simple import PYPI_SIMPLE_ENDPOINT, NoSuchProjectError, PyPISimple, UnsupportedContentTypeError

from pipeline.core.errors import PipelineError
from pipeline.core.files import atomic, cache_folder, sha256
from pipeline.core.progress import progress
from pipeline.sources.catalogue import Download, Source

TIMEOUT = 60


def read_source(source: Source, beside: str | None = None) -> bytes:
    """The bytes of a source's member, or of a file beside it. Nothing is unpacked to disk, installed or run."""
    download = source.download
    assert download, f"{source.name} is not a download"
    wanted = str(PurePosixPath(download.member).with_name(beside)) if beside else download.member
    if download.member_sha256 and (member := _mirrored(f"{source.name}/{wanted}")):
        verify(member, download.member_sha256, str(member))
        return member.read_bytes()
    return _read_member(source_archive(source), wanted)


def source_archive(source: Source) -> Path:
    download = source.download
    assert download, f"{source.name} is not a download"
    get = _ask_apt if download.debian else fetch
    return pinned(download.file, f"{source.name}/{download.file}", download.sha256, partial(get, download))


def pinned(in_cache: str, in_mirror: str, digest: str, get: Callable[[Path], None]) -> Path:
    """A local file with this hash. `get` fetches it from its origin to a path."""
    cached = cache_folder() / "downloads" / in_cache
    if cached.exists() and sha256(cached) == digest:
        return cached
    if mirrored := _mirrored(in_mirror):
        verify(mirrored, digest, str(mirrored))
        return mirrored
    with atomic(cached) as draft:
        get(draft)
        verify(draft, digest, f"the download of {in_mirror.partition('/')[2]}")
    return cached


def _mirrored(name: str) -> Path | None:
    mirror = os.environ.get("UDARENIE_MIRROR")
    return path if mirror and (path := Path(mirror, name)).exists() else None


def verify(path: Path, expected: str, name: str) -> None:
    if (found := sha256(path)) != expected:
        raise PipelineError(f"{name} has the wrong SHA-256: {found[:12]}…, not {expected[:12]}…")


def _read_member(archive: Path, member: str) -> bytes:
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            return zipped.read(member)
    with tarfile.open(archive) as tarred:
        file = tarred.extractfile(member)
        assert file, f"{member} is not a file"
        return file.read()


def fetch(download: Download, target: Path) -> None:
    try:
        url = download.url or _package_url(download)
        with requests.get(url, stream=True, timeout=TIMEOUT) as response, target.open("wb") as file:
            response.raise_for_status()
            size = int(response.headers.get("Content-Length", 0))
            with progress(None, download.file, total=size, unit="B", unit_scale=True, delay=2) as bar:
                for chunk in response.iter_content(1 << 16):
                    bar.update(file.write(chunk))
    except requests.RequestException as error:
        raise PipelineError(f"cannot download {download.file}: {_cause(error, download)}") from None


def _ask_apt(download: Download, target: Path) -> None:
    with TemporaryDirectory(dir=target.parent) as folder:
        try:
            subprocess.run(["apt-get", "download", str(download.debian)], cwd=folder, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            advice = "run `apt-get update`, or let UDARENIE_MIRROR name a local copy"
            raise PipelineError(f"`apt-get download` cannot fetch {download.file}: {advice}") from None
        next(Path(folder).glob("*.deb")).replace(target)


def _cause(error: requests.RequestException, download: Download) -> str:
    """Say what failed without the index's address, which may hold a password."""
    origin = download.url or "the package index"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the download was cut short; run again"
    if error.response is not None:
        return f"{origin} answered {error.response.status_code}"
    return f"{origin} cannot be reached ({type(error).__name__}); UDARENIE_MIRROR can name a local copy"


def _package_url(download: Download) -> str:
    try:
        with PyPISimple(_index_url()) as index:
            packages = index.get_project_page(str(download.package), timeout=TIMEOUT).packages
        return next(package.url for package in packages if package.filename == download.file)
    except (NoSuchProjectError, UnsupportedContentTypeError, StopIteration):
        raise PipelineError(f"the package index does not have {download.file}") from None


def _index_url() -> str:
    """The index that pip would use."""
    if url := os.environ.get("PIP_INDEX_URL"):
        return url
    command = [sys.executable, "-m", "pip", "config", "get", "global.index-url"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip() or PYPI_SIMPLE_ENDPOINT
