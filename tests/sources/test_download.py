import hashlib
import io
import tarfile

import pytest

from benchmarks.mock_site import MockSite, Reply
from pipeline.core.errors import PipelineError
from pipeline.sources import repository as repositories
from pipeline.sources.catalogue import Download, Repository, find_source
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


@pytest.fixture
def repository(index, tmp_path, monkeypatch):
    """A source of one file, at the index's address."""
    url = f"http://127.0.0.1:{index.server_port}/commit"
    source = SOURCE.model_copy(update={"repository": Repository(url=url)})
    monkeypatch.setattr(repositories, "find_source", lambda _: source)
    monkeypatch.setattr(repositories, "MANIFESTS", tmp_path)
    (tmp_path / "toy.sha256").write_text(f"{DOWNLOAD.member_sha256}  книги/Том 1.txt\n", encoding="utf-8")
    index.file = Reply(TEXT)
    return index


def test_a_repositorys_file_is_fetched_once(repository):
    assert [path.read_bytes() for _ in range(2) for path in repositories.repository_files("toy")] == [TEXT] * 2
    assert len(repository.visits) == 1


def test_a_repositorys_file_is_checked_wherever_it_comes_from(repository, tmp_path, monkeypatch):
    repository.file = Reply(b"other")
    with pytest.raises(PipelineError, match=r"the download of книги/Том 1\.txt has the wrong SHA-256"):
        repositories.repository_files("toy")
    (mirrored := tmp_path / "mirror/toy/книги/Том 1.txt").parent.mkdir(parents=True)
    monkeypatch.setenv("UDARENIE_MIRROR", str(tmp_path / "mirror"))
    mirrored.write_bytes(b"other")
    with pytest.raises(PipelineError, match=r"mirror.* has the wrong SHA-256"):
        repositories.repository_files("toy")
    mirrored.write_bytes(TEXT)
    assert repositories.repository_files("toy") == [mirrored]


def test_a_model_is_asked_of_the_hub_at_its_commit(repository, tmp_path, monkeypatch):
    source = SOURCE.model_copy(update={"repository": Repository(url="hf://maker/model@abc")})
    monkeypatch.setattr(repositories, "find_source", lambda _: source)

    def download(model, path, revision):
        assert (model, path, revision) == ("maker/model", "книги/Том 1.txt", "abc")
        return held.resolve(strict=True)

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    held = tmp_path / "held"
    with pytest.raises(PipelineError, match="of maker/model: Hugging Face cannot give it"):
        repositories.repository_files("toy")
    held.write_bytes(TEXT)
    assert [path.read_bytes() for path in repositories.repository_files("toy")] == [TEXT]
