"""One try at saving a file from the web."""

from functools import cache
from pathlib import Path

import requests

from pipeline.core.progress import progress

TIMEOUT = 60
"""Seconds of silence after which a connection counts as lost."""
PROGRESS_DELAY = 2
"""Seconds before a progress bar appears, so that quick work prints nothing."""
_CHUNK_BYTES = 1 << 16


@cache
def session() -> requests.Session:
    """The session of all downloads, which keeps one connection to a host open from file to file."""
    return requests.Session()


def save(url: str, label: str, target: Path) -> None:
    """Write the body at `url` over `target`. A failure or an error status raises the exception of requests."""
    with session().get(url, stream=True, timeout=TIMEOUT) as response:
        response.raise_for_status()
        announced = response.headers.get("Content-Length", "")
        size = int(announced) if announced.isdecimal() else None
        bar = progress(None, label, total=size, unit="B", unit_scale=True, delay=PROGRESS_DELAY)
        with bar, target.open("wb") as file:
            for chunk in response.iter_content(_CHUNK_BYTES):
                bar.update(file.write(chunk))
