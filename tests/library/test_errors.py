"""An error carries its file and its cause."""

import pickle

import pytest

from benchmarks.formats.samples import zipped
from udarenie import EncodingError, FormatError, UdarenieError, mark_document
from udarenie.files.report import describe_failure
from udarenie.text.decoding import decode


def test_the_file_and_the_cause_survive_a_trip_from_a_worker():
    with pytest.raises(EncodingError) as caught:
        list(decode([b"\0"], "a.txt"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.cause) == ("a.txt", "is not text: line 1 has the control character 0x00")
    assert str(error) == f"a.txt {error.cause}"


@pytest.mark.parametrize(
    ("name", "error", "line"),
    [
        ("a", FormatError.the_file("is a PDF"), "a is a PDF"),
        ("-", FormatError.the_file("is a PDF"), "standard input is a PDF"),
        ("a", FormatError("line 1 is not JSON"), "a: line 1 is not JSON"),
        ("a", FormatError.the_file("is empty", "b.opf"), "a: b.opf is empty"),
        ("a", UdarenieError("--json is not for tables"), "a: --json is not for tables"),
        ("a", EncodingError.the_file("is not text"), "a is not text; mend it, or name its encoding with --encoding"),
    ],
)
def test_the_command_names_the_file(name, error, line):
    assert describe_failure(name, pickle.loads(pickle.dumps(error))) == line


def test_a_name_inside_an_archive_is_not_taken_for_part_of_the_message():
    with pytest.raises(FormatError) as caught:
        mark_document(zipped({"it is.fb2": "<"}), "fb2.zip")
    assert describe_failure("a.zip", caught.value).startswith("a.zip: it is.fb2: line 1")
