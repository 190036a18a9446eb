"""Raw pages in one SQLite file, so that a crawl resumes after a kill and a mended parser needs no new one."""

import sqlite3
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pipeline.core.errors import PipelineError

FORMAT = 1


class Page(NamedTuple):
    url: str
    """The address after any redirects, which the page's links are relative to."""
    body: bytes


class PageStore:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.path = path
        self._database = sqlite3.connect(path, isolation_level=None)
        if self._execute("PRAGMA user_version")[0][0] > FORMAT:
            raise PipelineError(f"{path} was written by a later version of Udarenie")
        self._execute("PRAGMA journal_mode = WAL")
        self._execute("PRAGMA synchronous = NORMAL")
        self._execute("CREATE TABLE IF NOT EXISTS pages (url TEXT PRIMARY KEY, final_url TEXT, body BLOB)")
        self._execute(f"PRAGMA user_version = {FORMAT}")

    def get(self, url: str) -> Page | None:
        rows = self._execute("SELECT final_url, body FROM pages WHERE url = ?", url)
        try:
            return Page(rows[0][0], zlib.decompress(rows[0][1])) if rows else None
        except zlib.error:
            return None  # A damaged page is fetched again.

    def put(self, url: str, page: Page) -> None:
        self._execute("REPLACE INTO pages VALUES (?, ?, ?)", url, page.url, zlib.compress(page.body))

    def forget(self, urls: Iterable[str]) -> None:
        for url in urls:
            self._execute("DELETE FROM pages WHERE url = ?", url)

    def close(self) -> None:
        self._database.close()

    def _execute(self, statement: str, *values: object) -> list[tuple]:
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise PipelineError(f"cannot use the stored pages in {self.path}: {error}") from None
