import shutil

import pytest
import rarfile

from benchmarks.mock_site import Reply
from pipeline.core.errors import PipelineError
from pipeline.sources.repository import repository_files
from tests.sources.toy import TEXT, rar


@pytest.fixture
def unpack(repository, tmp_path, monkeypatch):
    """Get words.txt out of a served archive, with only the given programs on PATH."""

    def unpack(archive, programs):
        (folder := tmp_path / "programs").mkdir()
        for program in programs:
            (folder / program).symlink_to(shutil.which(program) or pytest.skip(f"{program} is not installed"))
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setattr(rarfile, "CURRENT_SETUP", None)  # It remembers the program that it has found.
        repository.pin(["words.txt"], archive="Texts.rar")
        repository.file = Reply(archive)
        return [path.read_bytes() for path in repository_files("toy")]

    return unpack


@pytest.mark.parametrize("program", ["unar", "bsdtar"])
@pytest.mark.parametrize(
    "archive",
    [
        rar({"readme.txt": b"before", "texts/words.txt": TEXT, "licence.txt": b"after"}),
        rar({"words.txt": TEXT, "licence.txt": b"after"}, solid=True),
    ],
    ids=["among others", "first of a solid one"],
)
def test_either_program_alone_is_enough(unpack, archive, program):
    assert unpack(archive, [program]) == [TEXT]


def test_with_neither_program_both_are_named(unpack):
    with pytest.raises(PipelineError, match=r"cannot unpack Texts\.rar: install the program unar or bsdtar"):
        unpack(rar({"words.txt": TEXT}), [])


def test_an_archive_that_is_cut_short_is_called_damaged(unpack):
    with pytest.raises(PipelineError, match="it is damaged"):
        unpack(rar({"words.txt": TEXT})[:-40], ["unar"])


def test_what_bsdtar_cannot_open_points_to_unar(unpack):
    with pytest.raises(PipelineError, match=r"unar opens some archives that bsdtar cannot \(bsdtar: .+\)$"):
        unpack(rar({"readme.txt": b"before", "words.txt": TEXT}, solid=True), ["bsdtar"])


@pytest.mark.parametrize(
    ("archive", "cause"),
    [(b"<html>", "Not a RAR file"), (rar({"other.txt": TEXT}), "No such file")],
    ids=["page", "rar"],
)
def test_a_wrong_archive_is_not_blamed_on_a_missing_program(unpack, archive, cause):
    with pytest.raises(PipelineError, match=rf"cannot unpack Texts\.rar: {cause}"):
        unpack(archive, [])
