import hashlib
import io
import tarfile

import pytest

from benchmarks.mock_site import MockSite, Reply
from pipeline.core.errors import PipelineError
from pipeline.sources.catalogue import Download, find_source
from pipeline.sources.download import read_source

TEXT = "дом#до'м".encode()


def archive():
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as tar:
        (member := tarfile.TarInfo("toy/words.txt")).size = len(TEXT)
        tar.addfile(member, io.BytesIO(TEXT))
    return buffer.getvalue()


ARCHIVE = archive()
DOWNLOAD = Download(
    package="toy",
    file="toy-1.tar.gz",
    sha256=hashlib.sha256(ARCHIVE).hexdigest(),
    member="toy/words.txt",
    member_sha256=hashlib.sha256(TEXT).hexdigest(),
)
SOURCE = find_source("zaliznyak").model_copy(update={"download": DOWNLOAD})


@pytest.fixture
def index(monkeypatch):
    """A package index whose address has a password in it."""
    with MockSite([]) as site:
        site.file = Reply(ARCHIVE)
        listing = Reply(b'<a href="/files/toy-1.tar.gz">toy-1.tar.gz</a>')
        site.fault = lambda path, _: listing if path == "/simple/toy/" else site.file
        monkeypatch.setenv("PIP_INDEX_URL", f"http://me:secret@127.0.0.1:{site.server_port}/simple/")
        yield site


def test_a_package_file_is_fetched_once(index):
    assert read_source(SOURCE) == read_source(SOURCE) == TEXT
    assert len(index.visits) == 2


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(ARCHIVE[:20], length=len(ARCHIVE)), "cut short"),
        (Reply(ARCHIVE + b"!"), "wrong SHA-256"),
        (Reply(b"", 503), "answered 503"),
    ],
)
def test_a_bad_download_gives_one_line_and_the_next_run_recovers(index, tmp_path, reply, cause):
    index.file = reply
    with pytest.raises(PipelineError, match=cause) as failure:
        read_source(SOURCE)
    assert "\n" not in str(failure.value)
    assert "secret" not in str(failure.value)
    assert not list((tmp_path / "cache/downloads").iterdir())
    index.file = Reply(ARCHIVE)
    assert read_source(SOURCE) == TEXT


def test_a_damaged_cache_is_fetched_again(index, tmp_path):
    read_source(SOURCE)
    (tmp_path / "cache/downloads" / DOWNLOAD.file).write_bytes(b"damaged")
    assert read_source(SOURCE) == TEXT


@pytest.mark.parametrize(
    ("name", "content"), [(DOWNLOAD.file, ARCHIVE), (DOWNLOAD.member, TEXT)], ids=["packed", "unpacked"]
)
def test_the_mirror_comes_before_the_origin_and_is_checked_too(index, tmp_path, monkeypatch, name, content):
    monkeypatch.setenv("UDARENIE_MIRROR", str(tmp_path))
    (path := tmp_path / SOURCE.name / name).parent.mkdir(parents=True)
    path.write_bytes(content)
    assert read_source(SOURCE) == TEXT
    path.write_bytes(content + b"!")
    with pytest.raises(PipelineError, match="wrong SHA-256"):
        read_source(SOURCE)
    assert not index.visits
