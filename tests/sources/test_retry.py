import socket
import traceback

import pytest

from benchmarks.mock_site import Reply
from pipeline.core.errors import PipelineError
from pipeline.sources.download import read_source
from tests.sources.toy import ARCHIVE, SOURCE, TEXT

CUT_SHORT = Reply(ARCHIVE[:20], length=len(ARCHIVE))


def limited(retry_after):
    return Reply(b"", 429, (("Retry-After", retry_after),))


def failure_message():
    with pytest.raises(PipelineError) as failure:
        read_source(SOURCE)
    assert "secret" not in "".join(traceback.format_exception(failure.value))
    return str(failure.value)


@pytest.fixture
def noon(monkeypatch):
    """The clock stands at 12:00 GMT on 1 January 2030."""
    monkeypatch.setattr("time.time", lambda: 1893499200)


@pytest.mark.parametrize("reply", [CUT_SHORT, *(Reply(b"busy", status) for status in (408, 429, 500, 502, 503))])
def test_a_passing_failure_is_retried_with_growing_waits(index, waits, capsys, reply):
    index.first = [reply] * 3
    assert read_source(SOURCE) == TEXT
    assert waits == [0, 2, 4]
    assert not capsys.readouterr().err


def test_the_indexs_listing_is_retried_too(index, waits):
    answer, first = index.fault, [limited("3"), CUT_SHORT]
    index.fault = lambda path, reply: first.pop(0) if first else answer(path, reply)
    assert read_source(SOURCE) == TEXT
    assert waits == [3, 2]


@pytest.mark.parametrize(
    ("retry_after", "wait"),
    [
        ("30", 30),
        ("3600", 3600),
        ("Tue, 01 Jan 2030 12:01:30 GMT", 90),
        ("Tue, 01 Jan 2030 11:00:00 GMT", 2),
        ("1", 2),
        ("soon", 2),
    ],
)
def test_the_wait_is_the_longer_of_retry_after_and_the_back_off(index, waits, noon, retry_after, wait):
    index.first = [Reply(b"", 503), limited(retry_after)]
    assert read_source(SOURCE) == TEXT
    assert waits == [0, wait]


def test_a_long_wait_is_told_in_one_line(index, capsys):
    index.first = [limited("600")]
    read_source(SOURCE)
    assert capsys.readouterr().err == "toy-1.tar.gz: the package index answered 429; trying again in 10 minutes\n"


@pytest.mark.parametrize(
    ("retry_after", "told"),
    [("3660", "61 minutes"), ("86400", "24 hours"), ("Thu, 03 Jan 2030 12:00:00 GMT", "48 hours")],
)
def test_an_absurd_wait_is_reported_and_not_slept(index, waits, noon, retry_after, told):
    index.first = [limited(retry_after)]
    assert f"answered 429, and asks to wait {told}. A rerun resumes" in failure_message()
    assert not waits


@pytest.mark.parametrize(
    ("reply", "cause", "expected_waits"),
    [
        (Reply(b"", 429), "answered 429, after 9 tries", [0, 2, 4, 8, 16, 32, 64, 120]),
        (CUT_SHORT, "was cut short, after 6 tries", [0, 2, 4, 8, 16]),
    ],
)
def test_giving_up_names_the_cause_and_says_that_a_rerun_resumes(index, waits, reply, cause, expected_waits):
    index.file = reply
    assert f"{cause}. A rerun resumes where this run stopped" in failure_message()
    assert waits == expected_waits


def test_a_refused_connection_is_retried_and_shows_no_password(monkeypatch, capsys):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://me:secret@127.0.0.1:{not_listening.getsockname()[1]}/simple/")
        assert "failed (ConnectionError), after 6 tries. A rerun resumes" in failure_message()
    told = capsys.readouterr().err
    assert "trying again in 16 seconds" in told
    assert "secret" not in told


def test_a_malformed_address_is_not_retried_and_shows_no_password(monkeypatch, waits):
    monkeypatch.setenv("PIP_INDEX_URL", "http://me:secret@127.0.0.1:port/simple/")
    assert "InvalidURL" in failure_message()
    assert not waits


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(Reply(b"", 404), "answered 404"), (Reply(b"", 401), "answered 401"), (Reply(b"other"), "wrong SHA-256")],
)
def test_a_lasting_failure_is_not_retried(index, reply, cause):
    index.first = [reply]
    assert cause in failure_message()
