"""Reading the site's pages. Whatever is not as expected is an error, never an empty answer."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag


class LayoutError(ValueError):
    """A page that is not what it should be: the layout has changed, or it is a block page."""


class Index(NamedTuple):
    articles: list[str]
    next: str | None


class Article(NamedTuple):
    lemma: str
    text: str


def parse_letters(html: str, url: str) -> list[str]:
    """Where each letter's index starts. The front page counts, as its own letter may not be a link."""
    page = BeautifulSoup(html, "lxml")
    letters = _links(page, "#abc a", url)
    if not letters:
        raise LayoutError("it has no letters in #abc")
    return ([url] if page.select_one("#all_words a") else []) + letters


def parse_index(html: str, url: str) -> Index:
    page = BeautifulSoup(html, "lxml")
    if not page.select_one("#all_words"):
        raise LayoutError("it has no #all_words")
    articles = _links(page, "#all_words ul.app-word-list li a", url)
    if not articles and (page.select_one("#all_words a") or _place(url)[1] > 1):
        raise LayoutError("it has no words in ul.app-word-list")
    linked = _links(page, "#all_words a", url)
    if any(link not in articles for link in linked if link.startswith(f"{url.partition('?')[0]}/")):
        raise LayoutError("it has words outside ul.app-word-list")
    following = _links(page, "#next-page-control a[rel~=next]", url)
    letter, number = _place(url)
    if not following and (letter, number + 1) in map(_place, _links(page, "a", url)):
        raise LayoutError("it links to a further page, but not by rel=next in #next-page-control")
    return Index(articles, following[0] if following else None)


def parse_article(html: str, url: str) -> Article | None:
    """None if the site says that it has no such word."""
    page = BeautifulSoup(html, "lxml")
    section = page.find("section", id="dictionary-acticle")  # So spelt on the site.
    article = section.find("article", recursive=False) if section else None
    if not article:
        if page.select_one("section.site-error"):
            return None
        raise LayoutError("it has no section#dictionary-acticle > article")
    for aside in article.select("div.fb-quote, section#dictionary-more"):
        aside.decompose()
    for line_break in article.find_all("br"):
        line_break.replace_with("\n")
    heading, paragraphs = article.find("h1"), article.find_all("p")
    if not heading or not heading.get_text().strip() or not paragraphs:
        raise LayoutError("its article has no h1 or no paragraph")
    return Article(heading.get_text().strip(), "\n".join(paragraph.get_text() for paragraph in paragraphs))


def _links(page: Tag, selector: str, url: str) -> list[str]:
    try:
        return [urldefrag(urljoin(url, str(link["href"]))).url for link in page.select(f"{selector}[href]")]
    except ValueError:
        raise LayoutError("it has a malformed link") from None


def _place(url: str) -> tuple[str, int]:
    """The letter and the page number of an index address."""
    query = parse_qs(urlsplit(url).query)
    number = query.get("page", [""])[0]
    return query.get("letter", [""])[0], int(number) if re.fullmatch("[0-9]{1,9}", number) else 1
