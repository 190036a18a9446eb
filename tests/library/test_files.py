"""Many files at once, and the list of doubts."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.library.command import attempt, call, refusal

pytestmark = pytest.mark.usefixtures("elsewhere")
SHELF = {"in/a.txt": "рука", "in/deep/b.HTML": "<p title=рука>рука", "in/c.csv": "text\nрука", "in/.git/d.txt": "рука"}


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def read(folder):
    return {path.as_posix(): path.read_text(encoding="utf-8") for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_bad_file_does_not_stop_a_folder(jobs):
    write(given := SHELF | {"in/bad.epub": "рука"})
    done = attempt("mark", "in", "-o", "out", "-j", jobs)
    assert done.returncode == 1
    assert done.stderr.decode().splitlines() == [
        "udarenie: in/bad.epub is not a whole ZIP archive: File is not a zip file",
        "udarenie: 2 of 3 files done",
    ]
    assert read("out") == {"out/a.txt": "рука́", "out/deep/b.HTML": "<p title=рука>рука́"}
    assert read("in") == given


def test_a_bad_file_does_not_stop_a_stream():
    write(SHELF)
    done = attempt("mark", "nowhere.txt", "in/a.txt")
    assert (done.returncode, done.stdout.decode()) == (1, "рука́")
    assert "nowhere.txt: No such file" in done.stderr.decode()


def test_in_place_and_back():
    write(SHELF)
    call("mark", "in", "--in-place", "-c", "text")
    assert read("in") == SHELF | {"in/c.csv": "text\nрука́"}
    call("strip", "in", "--in-place", "-c", "text")
    assert read("in") == SHELF


def test_earlier_results_are_not_marked_again():
    write(SHELF | {"in/out/old.txt": ""})
    call("mark", "in", "-o", "in/out")
    assert sorted(read("in/out")) == ["in/out/a.txt", "in/out/deep/b.HTML", "in/out/old.txt"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("in -o in", "is an input, and would be overwritten; give --in-place"),
        ("in/a.txt -o in", "is an input"),
        ("in/a.txt --doubts in/a.txt", "is an input"),
        ("in/c.csv -d own.txt --doubts own.txt", "is an input"),
        ("in/c.csv -d own.txt -o own.txt", "is an input"),
        ("in/a.txt -o new --doubts new", "named for both"),
        ("in/a.txt a.txt -o out/", "would both be written"),
        ("in -o a.txt", "a.txt is a file"),
        ("in/a.txt --css --doubts own.txt", "only for HTML and EPUB"),
        ("in/a.txt -c text", "--column is for tables"),
    ],
)
def test_nothing_is_overwritten_unasked(arguments, cause):
    write(given := SHELF | {"a.txt": "рука", "own.txt": "рука́"})
    assert cause in refusal("mark", *arguments.split())
    assert read(".") == given


def test_a_narrator_mends_a_name_once():
    text = "Шмякозябрин видит. Вот замок, молоко и Шмякозябрин. Трюмбазол. Шмякозябрин"
    write({"in/a.txt": text, "in/b.html": "<p>Трюмбазол <i lang=uk>Трюмбазол</i>"})
    call("mark", "in", "-o", "out", "--doubts", "names.txt")
    lines = Path("names.txt").read_text(encoding="utf-8").splitlines()[2:]
    bare = [line.replace("\u0301", "") for line in lines]
    assert bare == ["Шмякозябрин  # 3", "Трюмбазол  # 2", "# замок  # 1, or замок"]
    assert call("mark", "in/a.txt", "-d", "names.txt") == read("out")["out/a.txt"]
    write({"names.txt": "\n".join(["Шмя́козябрин  # 3", *lines[1:]])})
    assert call("mark", "in/a.txt", "-d", "names.txt", "--doubts", "left.txt").count("Шмя́козябрин") == 3
    assert Path("left.txt").read_text(encoding="utf-8").splitlines()[2:] == lines[2:]


def test_json_offsets_are_into_the_markup():
    source = "<p title=рука>😀 <b>доро</b>га <code>рука</code>"
    (word,) = map(json.loads, call("mark", "--json", "-f", "html", given=source.encode()).splitlines())
    assert (source[word["start"] : word["end"]], word["marked"]) == ("доро</b>га", "доро́га")


def test_plain_text_imports_no_parser():
    command = [sys.executable, "-X", "importtime", "-m", "udarenie", "mark"]
    report = subprocess.run(command, input=b"", capture_output=True, check=True).stderr.decode()
    imported = {line.rpartition(" ")[2] for line in report.splitlines()}
    assert "udarenie.marking.marker" in imported
    assert not imported & {
        "udarenie.formats.documents",
        "udarenie.formats.tables",
        "tqdm",
        "multiprocessing",
        "pyarrow",
    }
