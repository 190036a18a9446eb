"""The command loses nothing, breaks nothing, and stops when it is told to."""

import os
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from tests.library.command import COMMAND, attempt, call, refusal
from udarenie import Accentor
from udarenie.files import pool
from udarenie.files.job import Job

pytestmark = pytest.mark.usefixtures("elsewhere")


def write(name, text):
    (path := Path(name)).write_text(text, encoding="utf-8")
    return path


def read(name):
    return Path(name).read_text(encoding="utf-8")


@pytest.mark.parametrize("option", ["-o", "--doubts", "-d", "--model", "-c"])
def test_an_empty_name_is_refused(option):
    write("a.html", "рука"), write("b.html", "рука")
    done = attempt("mark", "a.html", "b.html", option, "")
    assert (done.returncode, read("a.html")) == (2, "рука")
    assert b"the name is empty" in done.stderr


def test_a_mended_list_of_doubts_keeps_its_lines():
    write("a.txt", "Шмякозябрин и Трюмбазол")
    write("names.txt", mended := "# Мои имена\nшмя+акозябрин\nШм+якозябрин  # 1\nстаринный за́мок")
    for _ in range(2):
        call("mark", "a.txt", "-o", os.devnull, "--doubts", "names.txt")
        assert read("names.txt").startswith(f"{mended}\n")
        assert read("names.txt").removeprefix(mended).replace("\u0301", "") == "\nТрюмбазол  # 1\n"
    write("letter.txt", "Дорогая мама!")
    assert "letter.txt, which --doubts would add to, line 1" in refusal("mark", "a.txt", "--doubts", "letter.txt")
    assert read("letter.txt") == "Дорогая мама!"


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "-"])
def test_a_log_behind_standard_output_is_added_to(name):
    with write("log", "before\n").open("ab") as log:
        subprocess.run([*COMMAND, "mark", "-o", name], input="рука".encode(), stdout=log, check=True)
    assert read("log") == "before\nрука́"


@pytest.mark.parametrize("arguments", [["a.txt"], [], ["a.txt", "-o", "/dev/stdout"]])
def test_an_input_is_not_appended_to_itself(arguments):
    with write("a.txt", "рука\n").open("ab") as sink, Path("a.txt").open("rb") as source:
        done = subprocess.run(
            [*COMMAND, "mark", *arguments], stdin=source, stdout=sink, stderr=subprocess.PIPE, timeout=20
        )
    assert (done.returncode, read("a.txt")) == (1, "рука\n")
    assert b"is an input" in done.stderr


def test_every_dictionary_counts_and_the_later_wins():
    first, second = write("a", "мо́локо\nко́рова"), write("b", "корова́\nсо́бака")
    text, marked = "молоко корова собака", "мо́локо корова́ со́бака"
    assert call("mark", "-d", "a", "-d", "b", given=text.encode()) == marked
    assert Accentor(dictionary=[first, second]).mark(text) == marked
    assert "is an input" in refusal("mark", "-d", "a", "-d", "b", "-o", "a")
    assert b"one column" in attempt("mark", "-c", "a", "-c", "b").stderr


@pytest.mark.parametrize("arguments", [["a.txt", "--in-place"], ["-o", "a.txt"]])
def test_a_read_only_file_stays(arguments):
    write("a.txt", "рука").chmod(0o444)
    assert refusal("mark", *arguments) == "udarenie: a.txt: it is read-only"
    assert (read("a.txt"), os.listdir()) == ("рука", ["a.txt"])  # noqa: PTH208


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_a_replaced_file_keeps_its_owner():
    os.chown(path := write("a.txt", "рука"), 1234, 5678)
    call("mark", "a.txt", "--in-place")
    assert (read(path), path.stat().st_uid, path.stat().st_gid) == ("рука́", 1234, 5678)


@pytest.mark.parametrize(
    ("number", "jobs"),
    [(signal.SIGTERM, "1"), (signal.SIGTERM, "2"), (signal.SIGINT, "2"), (signal.SIGHUP, "2"), (signal.SIGKILL, "2")],
)
def test_a_signal_stops_the_workers_in_the_middle_of_a_file_and_leaves_no_draft(number, jobs):
    for name in "ab":
        os.mkfifo(name)  # Nothing is written to them, so the work would never end.

    def heed_signals():
        for each in (signal.SIGINT, signal.SIGHUP):
            signal.signal(each, signal.SIG_DFL)

    command = [*COMMAND, "mark", "a", "b", "-o", "out/", "-j", jobs]
    with psutil.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_signals) as process:
        while len(list(Path().glob("out/.*.draft"))) < int(jobs):
            time.sleep(0.02)
        process.send_signal(number)
        errors = process.communicate(timeout=30)[1]  # The pipe closes only when the last worker has gone.
    assert not list(Path("out").iterdir())
    assert number == signal.SIGKILL or (process.returncode, errors) == (128 + number, b"")


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(pool, "sys", type("Windows", (), {"platform": "win32"}))
    with pool.pool(Job(Accentor()), 128) as workers:
        assert workers.size == 61


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.PDF", "%PDF-1.4 рука", "is a PDF"),
        ("a", "%PDF-1.4 рука", "is a PDF"),
        ("a.rtf", "", "is RTF"),
        ("a.txt", r"{\rtf1 \'f0\'f3} рука", "is RTF"),
        ("a.json", '["рука"]', "is JSON"),
        ("a", '\ufeff[\n {"рука": 1}]', "is JSON"),
        ("a.tex", r"\input{рука}", "is LaTeX"),
        ("a.ass", "Style: рука", "is ASS"),
        ("a.docx", "рука", "save it as HTML"),
        ("a.csv", "рука,b", "is a table in CSV: name its column of text with --column"),
        ("a.jsonl", '{"рука": 1}', "--column"),
    ],
)
def test_a_format_that_is_not_read_is_refused_unless_forced(name, text, cause):
    write(name, text)
    assert cause in refusal("mark", name, "--in-place")
    assert read(name) == text
    assert call("mark", name, "--format", "text") == text.replace("рука", "рука́")


@pytest.mark.parametrize("arguments", [[], ["-o", "out/"]])
def test_a_file_in_which_nothing_was_marked_is_named(arguments):
    write("a.html", "<html lang=uk>молоко"), write("b.txt", "молоко́"), write("c.txt", "Milk, да")
    done = attempt("mark", "a.html", "b.txt", "c.txt", *arguments)
    warnings = [line for line in done.stderr.decode().splitlines() if "none was marked" in line]
    assert (done.returncode, [line.split()[1] for line in warnings]) == (0, ["a.html"])


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252", "ascii"])
def test_the_help_is_shown_in_any_encoding(encoding, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    done = attempt("mark", "--help")
    assert (done.returncode, b"--clitics" in done.stdout) == (0, True)


def test_markdown_needs_no_html_parser_unless_it_has_html():
    write("turbohtml.py", "raise ImportError")
    assert call("mark", "-f", "markdown", given="рука".encode()) == "рука́"
    assert "udarenie[html]" in refusal("mark", "-f", "html", given="рука".encode())
