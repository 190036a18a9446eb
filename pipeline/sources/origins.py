"""The places that files are downloaded from. Each function writes one file to `target`, and checks no hash."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pypi_simple import PYPI_SIMPLE_ENDPOINT, NoSuchProjectError, PyPISimple, UnsupportedContentTypeError

from pipeline.core.errors import PipelineError
from pipeline.sources import web
from pipeline.sources.retry import DownloadStopped, with_retries


def from_address(url: str, file: str, target: Path) -> None:
    with_retries(lambda: web.save(url, file, target), file, origin=url)


def from_package_index(package: str, file: str, target: Path) -> None:
    """One file of a package, such as rupo-0.1.3.tar.gz of rupo, from the index that pip would use."""
    origin = "the package index"  # Its address may hold a password, and so is never shown.
    index = PyPISimple(_index_url(), session=web.session())
    try:
        page = with_retries(lambda: index.get_project_page(package, timeout=web.TIMEOUT), file, origin)
        url = next(listed.url for listed in page.packages if listed.filename == file)
    except (NoSuchProjectError, UnsupportedContentTypeError, StopIteration):
        raise PipelineError(f"{origin} does not have {file}") from None
    with_retries(lambda: web.save(url, file, target), file, origin)


def _index_url() -> str:
    if url := os.environ.get("PIP_INDEX_URL"):
        return url
    command = [sys.executable, "-m", "pip", "config", "get", "global.index-url"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip() or PYPI_SIMPLE_ENDPOINT


def from_debian(package: str, file: str, target: Path) -> None:
    """A package, named as `apt-get download` takes it. Retrying is left to apt."""
    with TemporaryDirectory(dir=target.parent) as folder:
        try:
            subprocess.run(["apt-get", "download", package], cwd=folder, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            raise DownloadStopped(file, "`apt-get download` failed, and may need `apt-get update` first") from None
        next(Path(folder).glob("*.deb")).replace(target)


def from_hugging_face(model: str, commit: str, file: str, target: Path) -> None:
    """One file of a model. Retrying is left to the hub's client."""
    from huggingface_hub import hf_hub_download

    try:
        in_hubs_cache = hf_hub_download(model, file, revision=commit)
    except Exception as error:  # Besides OSError, the client lets the errors of its own HTTP library through.
        raise DownloadStopped(f"{file} of {model}", f"Hugging Face cannot give it ({type(error).__name__})") from None
    shutil.copyfile(in_hubs_cache, target)
