import pytest

from pipeline.core import markdown
from pipeline.core.files import atomic


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "file").write_text("old")
    with pytest.raises(OSError), atomic(path) as draft:
        draft.write_text("half")
        raise OSError
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_draft_left_by_a_kill_is_not_reused(tmp_path):
    (tmp_path / "folder.draft").mkdir()
    (tmp_path / "folder.draft/stale").touch()
    with atomic(tmp_path / "folder") as draft:
        draft.mkdir()
        (draft / "new").touch()
    assert [path.name for path in tmp_path.rglob("*")] == ["folder", "new"]


def test_outside_text_stays_text_in_markdown():
    assert markdown.escape("<img src=x>\n| [a](b) `c`") == r"\<img src=x\> \| \[a\](b) \`c\`"
