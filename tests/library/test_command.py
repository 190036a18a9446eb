import json
import shutil
import subprocess

import pytest

from pipeline.core import archives as arrays
from tests.library.command import COMMAND, call, refusal
from udarenie.model.archives import CONTEXT, LEXICON, RELEASED

pytestmark = pytest.mark.usefixtures("elsewhere")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_any_encoding_gives_utf8_with_the_same_line_ends(encoding):
    assert call("mark", given="Елка\r\nмолоко\rкорова".encode(encoding)) == "Ёлка\r\nмолоко́\rкоро́ва"


def test_a_filter_answers_each_line_as_it_arrives():
    with subprocess.Popen([*COMMAND, "mark", "-n", "plus"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for line, marked in [("ok", "ok"), ("молоко", "молок+о"), ("корова", "кор+ова")]:
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
            assert process.stdout.readline().decode() == f"{marked}\n"


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    (tmp_path / "long.txt").write_text("молоко\n" * 100_000, encoding="utf-8")
    with subprocess.Popen([*COMMAND, "mark", "long.txt"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_json_lines():
    first, second = map(json.loads, call("mark", "--json", given="A молоко\nёж".encode()).splitlines())
    reading = {"word": "молоко́", "main": 3, "secondary": 0, "probability": 1}
    assert list(first.values()) == [2, 8, "молоко", "молоко́", [reading], 1, "lexicon"]
    assert (second["start"], second["end"]) == (9, 11)


def test_a_file_can_be_its_own_output_and_a_failure_loses_nothing(tmp_path):
    (text := tmp_path / "text.txt").write_text("молоко", encoding="utf-8")
    text.chmod(0o600)
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert refusal("mark", "text.txt", "picture", "-o", "text.txt").startswith("udarenie: picture is not text")
    assert text.read_text(encoding="utf-8") == "молоко"
    call("mark", "text.txt", "-o", "text.txt")
    assert (text.read_text(encoding="utf-8"), text.stat().st_mode & 0o777) == ("молоко́", 0o600)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["picture", "text.txt"]


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (["mark", "nowhere.txt"], b"", "nowhere.txt: No such file"),
        (["mark", "."], b"", ". is a folder: give -o FOLDER"),
        (["mark", "-o", "nowhere/out.txt"], b"", "nowhere/out.txt: No such file"),
        (["mark"], "молоко ".encode() * 5 + b"\xff", "standard input is not text"),
        (["mark", "-d", "nowhere.txt"], b"", "cannot read the dictionary nowhere.txt"),
        (["mark", "--min-confidence", "80"], b"", "not from 0 to 1"),
        (["word", "milk"], b"", "'milk' is not a Russian word"),
    ],
)
def test_bad_input_gets_one_line(arguments, given, cause):
    assert cause in refusal(*arguments, given=given)


def test_a_damaged_or_later_model_is_named(tmp_path, monkeypatch):
    shutil.copytree(RELEASED, model := tmp_path / "model")
    monkeypatch.setattr(arrays, "FORMAT", 2)
    arrays.write_arrays(model / CONTEXT, {})
    assert "context.npz has format 2" in refusal("mark", "--model", "model")
    with (model / LEXICON).open("r+b") as file:
        file.seek(5000)
        file.write(b"damage")
    assert "lexicon.npz is missing or damaged" in refusal("mark", "--model", "model")


def test_word_explains():
    castle, milk, guessed, clitic = call("word", "замок", "молоко", "шмякозябра", "без").split("\n\n")
    assert all(part in castle for part in ("за·мок", "C0", "за́мок", "замо́к", "замокнуть: VERB", "context"))
    assert " ".join(milk.split()) == "молоко syllables мо·ло·ко class C1, one stress reading молоко́ source the lexicon"
    assert "guesser" in guessed
    assert "C3" in clitic
