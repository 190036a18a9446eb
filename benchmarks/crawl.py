"""Serve the whole default dictionary on loopback, crawl it, and compare the table with the download's."""

import os
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.mock_site import MockSite, Reply
from pipeline.core.errors import run
from pipeline.core.files import sha256, write_json
from pipeline.paper.corpus.tables import FORMS
from pipeline.sources.catalogue import find_source
from pipeline.sources.download import read_source
from pipeline.workspace import Workspace

FAULT_EVERY = 1000


def main() -> None:
    lines = read_source(find_source("zaliznyak")).decode().splitlines()
    with TemporaryDirectory() as folder, MockSite(lines) as site:
        workspace = Workspace(Path(folder))

        def scrape(changes: dict) -> tuple[str, int]:
            workspace.configure(changes)
            start = time.monotonic()
            workspace.run("stages", "scrape", check=True)
            return sha256(folder / FORMS.path), round(time.monotonic() - start)

        def fault(_: str, reply: Reply) -> Reply:
            turn, rest = divmod(len(site.visits), FAULT_EVERY)
            faults = [Reply(b"", 429), Reply(b"", 500), Reply(reply.body[:50], length=len(reply.body))]
            return reply if rest else faults[turn % len(faults)]

        downloaded, _ = scrape({"source.kind": "zaliznyak"})
        os.environ["UDARENIE_CACHE"] = f"{folder}/pages"
        site.fault = fault
        crawled, seconds = scrape({"source.kind": "site", "source.site.url": site.url, "source.site.delay": 0})
    visits = Counter(visit.path for visit in site.visits)
    result = {
        "articles": len(site.articles),
        "pages": len(visits),
        "faults": len(site.visits) // FAULT_EVERY,
        "repeated_requests": visits.total() - len(visits),
        "seconds": seconds,
        "same_table": crawled == downloaded,
    }
    write_json(Path("reports/benchmarks/crawl.json"), result)
    print(result)
    sys.exit(crawled != downloaded)


if __name__ == "__main__":
    run(main)
