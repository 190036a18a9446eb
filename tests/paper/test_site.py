"""The crawler, over real HTTP against a loopback site."""

import subprocess
import sys
import threading
from collections import Counter
from itertools import pairwise

import pytest

from benchmarks.mock_site import BASE, MockSite, Reply, page
from pipeline.core.errors import PipelineError
from pipeline.paper.dictionary.settings import SiteSettings
from pipeline.paper.dictionary.site.crawl import crawl
from pipeline.paper.dictionary.site.fetch import MAX_PAGE_BYTES
from pipeline.sources.forms import collect_forms
from pipeline.sources.paradigms import read_paradigms
from pipeline.workspace import Workspace
from tests import toy

LINES = [line for line in toy.paradigms() if line[0] in "бзс"]
ARTICLE = f"{BASE}/замок"
SECOND_PAGE = f"{BASE}?page=2&letter=б"


def rows(table):
    return Counter(tuple(row.values()) for row in table.to_pylist())


FORMS = rows(collect_forms(read_paradigms(LINES)).forms)


@pytest.fixture
def site():
    with MockSite(LINES, per_page=4) as site:
        yield site


def scrape(site, **changes):
    return collect_forms(
        crawl(SiteSettings(**{"url": site.url, "delay": 0, "retries": 2, "min_articles": 1} | changes))
    )


def inject(site, path, change, times=10**6):
    """Send `change`, a reply or a function of the true body, in place of one page."""

    def fault(asked, reply):
        if asked != path or len(visits(site, path)) > times:
            return reply
        return Reply(change(reply.body)) if callable(change) else change

    site.fault = fault


def visits(site, path):
    return [visit for visit in site.visits if visit.path == path]


def test_the_site_gives_the_same_table_and_a_second_run_needs_no_request(site):
    assert rows(scrape(site).forms) == FORMS
    assert site.visits[0].path == "/robots.txt"
    assert max(Counter(visit.path for visit in site.visits).values()) == 1
    assert all(visit.agent.startswith("Udarenie/") for visit in site.visits)
    site.visits.clear()
    assert rows(scrape(site).forms) == FORMS
    assert not site.visits


@pytest.mark.parametrize("path", ["/robots.txt", SECOND_PAGE, ARTICLE])
@pytest.mark.parametrize(
    "fault", [Reply(b"", 429), Reply(b"", 500), Reply(b"<html>", length=99)], ids=["429", "500", "cut"]
)
def test_passing_faults_are_retried_with_back_off(site, path, fault):
    inject(site, path, fault, times=2)
    assert rows(scrape(site).forms) == FORMS
    first, second, third = (visit.time for visit in visits(site, path))
    assert second - first >= 0.1
    assert third - second >= 0.2


def test_a_cut_page_of_unannounced_length_is_retried(site):
    whole = site.reply(ARTICLE).body
    inject(site, ARTICLE, Reply(whole[: whole.index(b"</p>")], length=None), times=1)
    assert rows(scrape(site).forms) == FORMS


def test_retry_after_is_obeyed(site):
    inject(site, ARTICLE, Reply(b"", 429, (("Retry-After", "1"),)), times=1)
    scrape(site)
    first, second = visits(site, ARTICLE)
    assert second.time - first.time >= 1


@pytest.mark.parametrize(("robots", "delay"), [("", 0.02), ("User-agent: udarenie\nCrawl-delay: 0.02", 0)])
def test_the_rate_is_limited(site, robots, delay):
    site.robots = robots
    scrape(site, delay=delay)
    assert min(later.time - earlier.time for earlier, later in pairwise(site.visits)) >= 0.02


def test_robots_txt_is_obeyed(site):
    site.robots = "User-agent: *\nDisallow: /dict/"
    with pytest.raises(PipelineError, match=r"robots\.txt forbids"):
        scrape(site)
    assert [visit.path for visit in site.visits] == ["/robots.txt"]
    site.robots = f"User-agent: *\nDisallow: {ARTICLE}"
    assert "robots.txt forbids the page" in scrape(site).rejects["reason"].to_pylist()
    assert not visits(site, ARTICLE)


def test_it_stays_on_its_host(site):
    with MockSite(LINES) as other:
        inject(site, ARTICLE, Reply(b"", 302, (("Location", other.url),)))
        assert "the address is outside the site" in scrape(site).rejects["reason"].to_pylist()
        assert not other.visits


def test_a_redirect_within_the_site_is_followed(site):
    site.articles["moved"] = site.articles["замок"]
    inject(site, ARTICLE, Reply(b"", 301, (("Location", f"{BASE}/moved"),)))
    assert rows(scrape(site).forms).total() == FORMS.total()


def test_a_missing_word_is_a_reject_and_is_not_asked_for_again(site):
    del site.articles["замок"]
    for _ in range(2):
        assert [site.url + "/замок"] == [text for text in scrape(site).rejects["text"].to_pylist() if "/" in text]
    assert len(visits(site, ARTICLE)) == 1


@pytest.mark.parametrize(
    ("path", "change", "cause"),
    [
        (ARTICLE, Reply(page("Are you a robot?")), "block page"),
        (ARTICLE, Reply(b"", 403), "answered 403"),
        (ARTICLE, Reply(b"", 500), "answered 500, after 3 tries"),
        (ARTICLE, Reply(b"", 429, (("Retry-After", "86400"),)), "asks to wait"),
        (ARTICLE, Reply(b" " * (MAX_PAGE_BYTES + 1)), "larger than"),
        (ARTICLE, lambda body: body.replace(b"acticle", b"article"), "no section"),
        (ARTICLE, lambda body: body.replace(b"p>", b"div>"), "no paragraph"),
        (SECOND_PAGE, lambda body: body.replace(b"app-word-list", b"words"), "no words"),
        (SECOND_PAGE, lambda body: body.replace(b'"app-word-list"', b'"words"', 1), "outside"),
        (SECOND_PAGE, lambda body: body.replace(b"next-page-control", b"pager"), "a further page"),
        (SECOND_PAGE, lambda body: body.replace(b"page=3", b"page=1"), "pager loops"),
        (SECOND_PAGE, lambda body: body.replace(b"page=3", b"page=2"), "pager loops"),
        (SECOND_PAGE, Reply(b"", 404), "no such page"),
        (BASE, lambda body: body.replace(b"abc", b"letters"), "no letters"),
    ],
    ids=range(14),
)
def test_a_fault_stops_the_run_with_the_address_and_the_next_run_recovers(site, path, change, cause):
    inject(site, path, change)
    with pytest.raises(PipelineError, match=cause) as failure:
        scrape(site)
    assert path in str(failure.value)
    site.fault = lambda _, reply: reply
    assert rows(scrape(site).forms) == FORMS


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _: page('<section class="site-error"></section>'), "are missing"),
        (lambda body: body.replace(b"&#x27;", b""), "have no stress mark"),
    ],
    ids=["missing", "unmarked"],
)
def test_many_empty_articles_stop_the_run(site, change, cause):
    site.fault = lambda path, reply: Reply(change(reply.body)) if path.startswith(f"{BASE}/") else reply
    with pytest.raises(PipelineError, match=cause):
        scrape(site)
    site.fault = lambda _, reply: reply
    assert rows(scrape(site).forms) == FORMS


def test_a_short_index_stops_the_run(site):
    with pytest.raises(PipelineError, match=f"lists {len(site.articles)} articles"):
        scrape(site, min_articles=1000)


def test_a_killed_crawl_resumes_with_no_page_fetched_twice(site, tmp_path):
    workspace, reached, killed = Workspace(tmp_path / "project"), threading.Event(), threading.Event()
    workspace.configure(
        {"source.kind": "site", "source.site": {"url": site.url, "delay": 0, "retries": 0, "min_articles": 1}}
    )

    def hold(path, reply):
        if path == ARTICLE:
            reached.set()
            killed.wait()
        return reply

    site.fault = hold
    command = [sys.executable, "-m", "stages", "scrape"]
    with subprocess.Popen(command, cwd=workspace.folder, env=workspace.environment()) as process:
        reached.wait(120)
        process.kill()
    killed.set()
    assert rows(scrape(site).forms) == FORMS
    repeated = {path for path, count in Counter(visit.path for visit in site.visits).items() if count > 1}
    assert repeated == {"/robots.txt", ARTICLE}  # The article had been asked for, but had not arrived.
