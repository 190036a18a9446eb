"""Walking the site: every letter's index, then every article."""

import re
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar
from urllib.parse import unquote

from pipeline.core.files import atomic, cache_folder
from pipeline.core.progress import progress
from pipeline.core.text import decode
from pipeline.paper.dictionary.settings import SiteSettings
from pipeline.paper.dictionary.site.errors import Gone, SiteError, Unavailable
from pipeline.paper.dictionary.site.fetch import Fetcher
from pipeline.paper.dictionary.site.parse import Article, LayoutError, parse_article, parse_index, parse_letters
from pipeline.paper.dictionary.site.store import Page, PageStore
from pipeline.sources.entries import Dictionary, Entry, spread
from udarenie.text.notation import detect_notation, has_mark, normalise

Parsed = TypeVar("Parsed")

MAX_ARTICLES = 2_000_000
_FORM = re.compile(r"[^\s,;.:()]+")
_GAP_LIMITS = {"are missing": 0.01, "have no stress mark": 0.1}
"""Every dictionary has a few dead links and unmarked words. More than this is a block or a changed layout."""
_GAPS_ALLOWED = 3


def crawl(settings: SiteSettings) -> Dictionary:
    with closing(PageStore(cache_folder() / "pages.sqlite")) as store:
        site = _Site(Fetcher(settings), store)
        entries = site.read_articles(site.list_articles(settings))
    texts = [" ".join(entry.forms) for entry in entries if not entry.fault]
    return Dictionary(entries, len(entries), detect_notation("\n".join(spread(texts))))


class _Site:
    def __init__(self, fetcher: Fetcher, store: PageStore) -> None:
        self._fetcher = fetcher
        self._store = store

    def list_articles(self, settings: SiteSettings) -> list[str]:
        articles: dict[str, None] = {}
        pages = [settings.url]
        for letter in progress(self._read(settings.url, parse_letters), "Index", unit=" letters", delay=2):
            articles |= self._list_letter(letter, pages)
        if len(articles) < settings.min_articles:
            self._store.forget(pages)
            raise SiteError(
                settings.url,
                f"the index lists {len(articles)} articles, "
                f"fewer than source.site.min_articles ({settings.min_articles})",
            )
        return list(articles)

    def _list_letter(self, url: str | None, pages: list[str]) -> dict[str, None]:
        articles: dict[str, None] = {}
        while url:
            index = self._read(url, parse_index)
            if (articles and articles.keys() >= set(index.articles)) or index.next == url:
                self._store.forget([pages[-1], url])
                raise SiteError(pages[-1], f"the pager loops, as {unquote(url)} has no new word")
            pages.append(url)
            articles |= dict.fromkeys(index.articles)
            if len(articles) > MAX_ARTICLES or (index.next and not articles):
                raise SiteError(url, "the pager does not end")
            url = index.next
        return articles

    def read_articles(self, urls: list[str]) -> list[Entry]:
        entries = []
        gaps: dict[str, list[str]] = {kind: [] for kind in _GAP_LIMITS}
        for place, url in enumerate(progress(urls, "Articles", unit=" pages", delay=2), 1):
            entry = self._read_entry(place, url)
            entries.append(entry)
            if entry.fault or not any(has_mark(form) or "ё" in form for form in entry.forms):
                kind = "are missing" if entry.fault else "have no stress mark"
                gaps[kind].append(url)
                if len(gaps[kind]) > _GAPS_ALLOWED + _GAP_LIMITS[kind] * len(urls):
                    self._store.forget(gaps[kind])
                    raise SiteError(
                        url,
                        f"{len(gaps[kind])} of the first {place} articles {kind}, this one too; "
                        "the site may have changed or be blocking the crawler",
                    )
        return entries

    def _read_entry(self, place: int, url: str) -> Entry:
        try:
            article: Article | None = self._read(url, parse_article, keep_gone=True)
            if article is None:
                raise Gone(url)
        except Unavailable as error:
            return Entry(place, "", [unquote(url)], error.reason)
        written = _FORM.findall(article.text) or [""]
        return Entry(place, normalise(article.lemma), list(map(normalise, written)), written=written)

    def _read(self, url: str, parse: Callable[[str, str], Parsed], keep_gone: bool = False) -> Parsed:
        """A page is stored only once it has parsed, so the next run asks again for what was a block page."""
        stored = self._store.get(url)
        try:
            page = stored or self._fetcher.fetch(url)
        except Gone:
            if keep_gone:
                self._store.put(url, Page("", b""))
            raise
        if not page.url:
            raise Gone(url)
        try:
            parsed = parse(decode(page.body, unquote(url)), page.url)
        except LayoutError as error:
            with atomic(copy := cache_folder() / "unreadable.html") as draft:
                draft.write_bytes(page.body)
            raise SiteError(
                url, f"{error}; the layout has changed, or this is a block page (saved as {copy})"
            ) from None
        if not stored:
            self._store.put(url, page)
        return parsed
