"""A loopback site with the layout of the one that the paper scraped, serving any paradigms."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qs, quote, unquote, urlsplit

BASE = "/dict/zaliznyak"


class Reply(NamedTuple):
    body: bytes
    status: int = 200
    headers: tuple[tuple[str, str], ...] = ()
    length: int | None = -1
    """The length to announce: -1 for the true one, None for none."""


class Visit(NamedTuple):
    path: str
    time: float
    agent: str


def page(content: str) -> bytes:
    return f'<!DOCTYPE html><html><head><meta charset="utf-8"></head><body>{content}</body></html>'.encode()


class MockSite(ThreadingHTTPServer):
    def __init__(self, paradigms: Iterable[str], per_page: int = 100) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{BASE}"
        self.per_page = per_page
        self.robots = ""
        self.visits: list[Visit] = []
        self.fault: Callable[[str, Reply], Reply] = lambda path, reply: reply
        """Sees each unquoted path with its true reply, and returns the one to send."""
        self.articles: dict[str, list[str]] = defaultdict(list)
        self.letters: dict[str, list[str]] = defaultdict(list)
        for lemma, _, forms in (line.partition("#") for line in paradigms):
            self.articles[lemma].append(forms)
        for lemma in sorted(self.articles):
            self.letters[lemma[0]].append(lemma)

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *_: Any) -> None:
        """A crawler that is killed, or that refuses a page, hangs up."""

    def reply(self, address: str) -> Reply:
        path, query = unquote(urlsplit(address).path), parse_qs(urlsplit(address).query)
        if path == "/robots.txt":
            return Reply(self.robots.encode())
        if path == BASE:
            return Reply(self._index(query.get("letter", [min(self.letters)])[0], int(query.get("page", ["1"])[0])))
        if (lemma := path.removeprefix(f"{BASE}/")) in self.articles:
            return Reply(self._article(lemma))
        return Reply(page('<section class="site-error">Нет такого слова</section>'), 404)

    def _index(self, letter: str, number: int) -> bytes:
        def link(letter: str, number: int, attribute: str = "") -> str:
            return f'<a {attribute} href="{BASE}?page={number}&amp;letter={quote(letter)}">{letter}</a>'

        words = self.letters[letter][(number - 1) * self.per_page : number * self.per_page]
        items = [f'<li><a href="{BASE}/{quote(word)}">{escape(word)}</a></li>' for word in words]
        halves = items[: len(items) // 2], items[len(items) // 2 :]
        columns = "".join(f'<div><ul class="app-word-list">{"".join(half)}</ul></div>' for half in halves)
        pager = link(letter, number - 1, 'rel="prev"') if number > 1 else ""
        if number * self.per_page < len(self.letters[letter]):
            pager += link(letter, number + 1, 'rel="next"')
        letters = "".join(link(each, 1) for each in self.letters)
        return page(
            f'<div id="abc">{letters}</div><div id="all_words">{columns}</div><div id="next-page-control">{pager}</div>'
        )

    def _article(self, lemma: str) -> bytes:
        paragraphs = "".join(f"<p>{escape(forms.replace(',', ', '))}</p>" for forms in self.articles[lemma])
        return page(
            f'<section id="dictionary-acticle"><article><h1>{escape(lemma)}</h1>{paragraphs}'
            """<div class="fb-quote"><p>цита'та</p></div></article></section>"""
            """<section id="dictionary-more"><p>сосе'д</p></section>"""
        )


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: MockSite

    def do_GET(self) -> None:
        self.server.visits.append(Visit(unquote(self.path), time.monotonic(), self.headers["User-Agent"]))
        reply = self.server.fault(unquote(self.path), self.server.reply(self.path))
        self.send_response(reply.status)
        for name, value in [("Content-Type", "text/html"), *reply.headers]:
            self.send_header(name, value)
        if reply.length is not None:
            self.send_header("Content-Length", str(len(reply.body) if reply.length < 0 else reply.length))
        self.end_headers()
        self.wfile.write(reply.body)
        self.close_connection = reply.length != -1

    def log_message(self, *_: Any) -> None:
        pass
