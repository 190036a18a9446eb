"""Which failed requests are tried again, after what wait, and what the user is told.

A `Retry` mounted on a session stops watching once the headers have come, so it would miss a body that is cut short.
Here it counts the tries and gives the back-off for a loop around the whole download.
"""

import sys
from collections.abc import Callable
from time import sleep
from typing import TypeVar

import requests
from tqdm import tqdm
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader, MaxRetryError

from pipeline.core.errors import PipelineError

MAX_WAIT = 3600
"""A server that asks for more seconds than these is not waited for."""
_LONG_WAIT = 5
"""The user is told of a wait of this many seconds or more."""
_POLICY = Retry(total=8, other=5, backoff_factor=1, backoff_max=120)
"""Waits of 0, 2, 4, … 64 and 120 seconds. Failed connections (`other`) get fewer, since the user may be offline."""
_CONNECTION_FAILURES = (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError)

Result = TypeVar("Result")


class DownloadStopped(PipelineError):
    """A download has failed in a way that may pass. The files that came before it are in the cache."""

    def __init__(self, file: str, cause: str) -> None:
        advice = "A rerun resumes where this run stopped, or UDARENIE_MIRROR can name a local copy"
        super().__init__(f"cannot download {file}: {cause}. {advice}")


def is_transient(status: int) -> bool:
    """Whether an HTTP status may pass by itself: a timeout, too many requests, or a server's error."""
    return status in (408, 429) or status >= 500


def retry_after(response: requests.Response) -> float:
    """The seconds that a response asks us to wait, as a number or a date. 0 if it does not say, or says nonsense."""
    try:
        return Retry(retry_after_max=sys.maxsize).parse_retry_after(response.headers.get("Retry-After", "0"))
    except InvalidHeader:
        return 0


def with_retries(request: Callable[[], Result], file: str, origin: str) -> Result:
    """Call `request` until it succeeds, fails for good, or is out of tries.

    Messages name `file` and `origin`. They never quote an exception, whose text may hold an address with a password.
    """
    retry = _POLICY
    while True:
        try:
            return request()
        except requests.RequestException as error:
            failure = error
        cause = _describe(failure, origin)
        if not _may_pass(failure):
            raise PipelineError(f"cannot download {file}: {cause}; UDARENIE_MIRROR can name a local copy")
        asked = 0 if failure.response is None else retry_after(failure.response)
        if asked > MAX_WAIT:
            raise DownloadStopped(file, f"{cause}, and asks to wait {_duration(asked)}")
        try:
            retry = retry.increment(error=failure if isinstance(failure, _CONNECTION_FAILURES) else None)
        except MaxRetryError:
            raise DownloadStopped(file, f"{cause}, after {len(retry.history) + 1} tries") from None
        wait = max(asked, retry.get_backoff_time())
        if wait >= _LONG_WAIT:
            tqdm.write(f"{file}: {cause}; trying again in {_duration(wait)}", sys.stderr)
        sleep(wait)


def _may_pass(failure: requests.RequestException) -> bool:
    if isinstance(failure, requests.HTTPError):
        return is_transient(failure.response.status_code)
    return isinstance(failure, _CONNECTION_FAILURES)


def _describe(failure: requests.RequestException, origin: str) -> str:
    if isinstance(failure, requests.HTTPError):
        return f"{origin} answered {failure.response.status_code}"
    if isinstance(failure, requests.exceptions.ChunkedEncodingError):
        return f"the answer of {origin} was cut short"
    return f"the request to {origin} failed ({type(failure).__name__})"


def _duration(seconds: float) -> str:
    """45 is "45 seconds", 600 is "10 minutes", and 86400 is "24 hours"."""
    if seconds < 120:
        return f"{seconds:.0f} seconds"
    if seconds < 2 * 3600:
        return f"{seconds / 60:.0f} minutes"
    return f"{seconds / 3600:.0f} hours"
