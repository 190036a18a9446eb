"""The sources that come as one archive: at an address, on the package index or in Debian."""

from functools import partial
from pathlib import Path, PurePosixPath

from pipeline.sources import origins
from pipeline.sources.archives import read_member
from pipeline.sources.catalogue import Download, Source
from pipeline.sources.pinned import PinnedFile


def read_source(source: Source, beside: str | None = None) -> bytes:
    """The bytes of a source's member, or of a file beside it. Nothing is unpacked to disk, installed or run."""
    download = _download_of(source)
    if beside:
        return read_member(source_archive(source), str(PurePosixPath(download.member).with_name(beside)))
    if download.member_sha256:
        unpacked = PinnedFile(source.name, download.member, download.member_sha256).local_copy()
        if unpacked:
            return unpacked.read_bytes()
    return read_member(source_archive(source), download.member)


def source_archive(source: Source) -> Path:
    """A checked local copy of a source's archive."""
    download = _download_of(source)
    archive = PinnedFile(source.name, download.file, download.sha256, cache_name=download.file)
    return archive.obtain(partial(_fetch, download))


def _download_of(source: Source) -> Download:
    assert source.download, f"{source.name} is not a download"
    return source.download


def _fetch(download: Download, target: Path) -> None:
    if download.debian:
        origins.from_debian(download.debian, download.file, target)
    elif download.url:
        origins.from_address(download.url, download.file, target)
    else:
        origins.from_package_index(str(download.package), download.file, target)
