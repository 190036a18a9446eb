"""A polite client for one site."""

import time
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import requests
from protego import Protego

from pipeline.paper.dictionary.settings import SiteSettings
from pipeline.paper.dictionary.site.errors import Gone, SiteError, Unavailable
from pipeline.paper.dictionary.site.store import Page
from pipeline.sources.retry import MAX_WAIT, is_transient, retry_after

NAME = "Udarenie"
USER_AGENT = f"{NAME}/0.1 (a research crawler for a Russian word-stress corpus)"
MAX_PAGE_BYTES = 2 * 2**20
MAX_REDIRECTS = 5
TIMEOUT = 30
_MIN_BACKOFF = 0.05
_GONE = (404, 410)


class _Transient(Exception):
    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


class _Reply(NamedTuple):
    body: bytes
    redirect: str | None


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Otherwise requests reads a redirect's whole body, of any size, even when told not to follow it."""


class Fetcher:
    def __init__(self, settings: SiteSettings) -> None:
        self._settings = settings
        self._delay = settings.delay
        self._not_before = 0.0
        self._session = _Session()
        self._session.headers["User-Agent"] = USER_AGENT

    def fetch(self, url: str) -> Page:
        return self._follow(url, is_page=True)

    @cached_property
    def _robots(self) -> Protego:
        try:
            text = self._follow(urljoin(self._settings.url, "/robots.txt"), is_page=False).body
        except Gone:
            text = b""
        except Unavailable as error:
            raise SiteError(self._settings.url, f"robots.txt cannot be read, as {error.reason}") from None
        robots = Protego.parse(text.decode("utf-8-sig", "replace"))
        rate = robots.request_rate(NAME)
        self._delay = max(self._delay, robots.crawl_delay(NAME) or 0, rate.seconds / rate.requests if rate else 0)
        self._not_before = time.monotonic() + self._delay
        return robots

    def _follow(self, url: str, is_page: bool) -> Page:
        for _ in range(MAX_REDIRECTS + 1):
            # Judge the address as it will be sent: `/a/../b` is `/b`, and `host\@other` is `host`.
            url = _as_sent(url)
            if urlsplit(url)[:2] != urlsplit(_as_sent(self._settings.url))[:2]:
                raise Unavailable(url, "the address is outside the site")
            if is_page and not self._robots.can_fetch(url, NAME):
                raise Unavailable(url, "robots.txt forbids the page")
            reply = self._retry(url, is_page)
            if reply.redirect is None:
                return Page(url, reply.body)
            url = reply.redirect
        raise SiteError(url, f"more than {MAX_REDIRECTS} redirects")

    def _retry(self, url: str, is_page: bool) -> _Reply:
        for attempt in range(1, self._settings.retries + 2):
            time.sleep(max(0, self._not_before - time.monotonic()))
            wait = self._delay
            try:
                return self._request(url, is_page)
            except _Transient as error:
                cause = str(error)
                if error.wait > MAX_WAIT:
                    raise SiteError(url, "the site asks to wait over an hour; run again later") from None
                wait = max(wait, error.wait, min(max(wait, _MIN_BACKOFF) * 2**attempt, MAX_WAIT))
            finally:
                self._not_before = time.monotonic() + wait
        raise SiteError(url, f"{cause}, after {attempt} tries; the next run resumes here")

    def _request(self, url: str, is_page: bool) -> _Reply:
        try:
            with self._session.get(url, stream=True, allow_redirects=False, timeout=TIMEOUT) as response:
                _check_status(response, url)
                if response.is_redirect:
                    return _Reply(b"", _redirect(response, url))
                body = _read_capped(response, url)
        except requests.RequestException as error:
            raise _Transient(f"the connection failed ({type(error).__name__})") from None
        # Where the length of a body is not announced, only its end shows that it is whole.
        announced = "Content-Length" in response.headers or "Transfer-Encoding" in response.headers
        if is_page and not announced and b"</html>" not in body.lower():
            raise _Transient("the page was cut short")
        return _Reply(body, None)


def _as_sent(url: str) -> str:
    try:
        return str(requests.Request("GET", url).prepare().url)
    except requests.RequestException:
        raise Unavailable(url, "the address is malformed") from None


def _redirect(response: requests.Response, url: str) -> str:
    try:
        return urljoin(url, response.headers["Location"].encode("latin-1").decode("utf-8"))
    except ValueError:
        raise Unavailable(url, "it redirects to a malformed address") from None


def _check_status(response: requests.Response, url: str) -> None:
    status = response.status_code
    if status in _GONE:
        raise Gone(url)
    if is_transient(status):
        raise _Transient(f"the site answered {status}", retry_after(response))
    if status != 200 and not response.is_redirect:
        raise SiteError(url, f"the site answered {status}, and may be blocking the crawler")


def _read_capped(response: requests.Response, url: str) -> bytes:
    body = bytearray()
    for chunk in response.iter_content(1 << 16):
        body += chunk
        if len(body) > MAX_PAGE_BYTES:
            raise SiteError(url, f"the page is larger than {MAX_PAGE_BYTES >> 20} MB")
    return bytes(body)
