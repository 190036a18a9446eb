import pytest

from benchmarks.mock_site import Reply
from pipeline.core.errors import PipelineError
from pipeline.sources import repository as repositories
from tests.sources.toy import TEXT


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
    repository.pin(["книги/Том 1.txt"], url="hf://maker/model@abc")

    def download(model, path, revision):
        assert (model, path, revision) == ("maker/model", "книги/Том 1.txt", "abc")
        if not held.exists():
            raise RuntimeError("the connection was lost")
        return held

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    held = tmp_path / "held"
    with pytest.raises(PipelineError, match="of maker/model: Hugging Face cannot give it"):
        repositories.repository_files("toy")
    held.write_bytes(TEXT)
    assert [path.read_bytes() for path in repositories.repository_files("toy")] == [TEXT]


def test_many_files_share_a_connection_and_show_their_progress(repository, monkeypatch, capsys):
    repository.pin(["a", "b", "c"])
    monkeypatch.setattr(repositories, "PROGRESS_DELAY", 0)
    connections = []
    monkeypatch.setattr(repository, "verify_request", lambda _, client: connections.append(client) or True)
    assert [path.name for path in repositories.repository_files("toy")] == ["a", "b", "c"]
    assert len(connections) == 1
    assert "3/3" in capsys.readouterr().err


def test_a_rerun_asks_only_for_the_files_that_are_missing(repository):
    repository.pin(["a", "b", "c"])
    repository.fault = lambda path, _: Reply(b"", 429) if path == "/commit/b" else Reply(TEXT)
    with pytest.raises(PipelineError, match=r"cannot download b: .*/commit/b answered 429.*A rerun resumes"):
        repositories.repository_files("toy")
    repository.fault = lambda *_: Reply(TEXT)
    repository.visits.clear()
    repositories.repository_files("toy")
    assert [visit.path for visit in repository.visits] == ["/commit/b", "/commit/c"]


def test_each_file_has_tries_of_its_own(repository):
    repository.pin([str(number) for number in range(20)])
    repository.first = [Reply(b"", 429), Reply(TEXT)] * 20
    assert len(repositories.repository_files("toy")) == 20
