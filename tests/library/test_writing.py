"""A draft takes its target's place whole, or not at all."""

import pytest

from udarenie.files.writing import drafting, replacing


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_text() for path in folder.rglob("*")}


def fill(folder, name):
    folder.mkdir()
    (folder / name).write_text(name)


def test_a_folder_is_replaced_whole_and_a_stale_draft_is_dropped(tmp_path):
    fill(tmp_path / "out", "old")
    fill(tmp_path / "out.draft", "stale")
    with drafting(tmp_path / "out") as draft:
        fill(draft, "new")
    assert contents(tmp_path) == {"out": False, "out/new": "new"}


def test_a_failure_leaves_the_old_folder_and_no_draft(tmp_path):
    fill(tmp_path / "out", "old")
    with pytest.raises(KeyboardInterrupt), drafting(tmp_path / "out") as draft:
        fill(draft, "new")
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"out": False, "out/old": "old"}


def test_two_writers_of_one_file_do_not_share_a_draft(tmp_path):
    with replacing(tmp_path / "a") as slower:
        with replacing(tmp_path / "a") as faster:
            faster.write(b"faster")
        slower.write(b"slower")
    assert contents(tmp_path) == {"a": "slower"}
