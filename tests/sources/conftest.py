import pytest

from benchmarks.mock_site import MockSite, Reply
from pipeline.sources import repository as repositories
from pipeline.sources import retry, web
from pipeline.sources.catalogue import Repository
from tests.sources.toy import ARCHIVE, DOWNLOAD, SOURCE, TEXT


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each wait between tries. None is really slept."""
    monkeypatch.setattr(retry, "sleep", (seconds := []).append)
    return seconds


@pytest.fixture
def index(monkeypatch):
    """A package index with a password in its address. A file gets the replies in `first`, and then always `file`."""

    def answer(path, _):
        if path == "/simple/toy/":
            return Reply(b'<a href="/files/toy-1.tar.gz">toy-1.tar.gz</a>')
        return site.first.pop(0) if site.first else site.file

    with MockSite([]) as site:
        site.first, site.file, site.fault = [], Reply(ARCHIVE), answer
        monkeypatch.setenv("PIP_INDEX_URL", f"http://me:secret@127.0.0.1:{site.server_port}/simple/")
        yield site
    web.session().close()


@pytest.fixture
def repository(index, tmp_path, monkeypatch):
    """The source `toy`, of one file on the index's server. `pin` gives it other files, which all hold the same text."""

    def pin(paths, url=f"http://127.0.0.1:{index.server_port}/commit", archive=None):
        source = SOURCE.model_copy(update={"repository": Repository(url=url, archive=archive)})
        monkeypatch.setattr(repositories, "find_source", lambda _: source)
        manifest = "".join(f"{DOWNLOAD.member_sha256}  {path}\n" for path in paths)
        (tmp_path / "toy.sha256").write_text(manifest, encoding="utf-8")

    monkeypatch.setattr(repositories, "MANIFESTS", tmp_path)
    pin(["книги/Том 1.txt"])
    index.pin, index.file = pin, Reply(TEXT)
    return index
