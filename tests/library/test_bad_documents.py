import struct
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.formats.samples import epub, zipped
from udarenie import UdarenieError, mark_document
from udarenie.formats.documents import archive, editor

BOOK = epub(["<p>рука</p>"])
LAUGHS = '<!DOCTYPE speak [<!ENTITY a "ха"><!ENTITY b "&a;&a;&a;">]><speak>&b;</speak>'
LOCK = '<encryption><enc:CipherReference URI="book/c0.xhtml"/></encryption>'


def understating(data):
    at = data.index(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", 10) + data[at + 4 :]


def by_bzip2():
    with ZipFile(data := BytesIO(), "w", ZIP_BZIP2) as file:
        file.writestr("a.fb2", "<FictionBook/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("format", "document", "cause"),
    [
        ("ssml", LAUGHS, "declares the entity 'a'"),
        ("ssml", '<!DOCTYPE speak [<!ENTITY a SYSTEM "secret.txt">]><speak>&a;</speak>', "declares the entity"),
        ("ssml", '<!DOCTYPE speak [<!ATTLIST s a CDATA "b">]><speak/>', "declares attributes"),
        ("ssml", "\n<speak>\nрука & рука</speak>", "line 3 is not well-formed"),
        ("ssml", "<speak>" + "<s>" * 2000, "nested more than 1,000"),
        ("html", "<div>" * 2000, "nested more than 1,000"),
        ("markdown", "> " * 2000, "nested more than 1,000"),
        ("markdown", "*" * 5000 + "а" + "*" * 5000, "nested more than 1,000"),
        ("xml", "<rss>рука</rss>", "root element is <rss>"),
        ("html", b"<meta charset=zlib>", "declares the encoding 'zlib'"),
        ("srt", "рука", "not SRT"),
        ("vtt", "рука", "does not begin with WEBVTT"),
        ("vtt", "WEBVTT\n\n1 --> 2\nрука", "only 0 of its 1"),
        ("epub", zipped(BOOK)[:-30], "not a whole ZIP"),
        ("epub", zipped({"a": ""}), "no META-INF/container.xml"),
        ("epub", zipped(BOOK | {"book/c0.xhtml": "<html><p></html>"}), "book/c0.xhtml: line 1"),
        ("epub", zipped(BOOK | {"book/book.opf": LAUGHS}), "book/book.opf: it declares the entity"),
        ("epub", zipped(BOOK | {"../a": ""}), "leads outside"),
        ("epub", zipped(BOOK | {"META-INF/encryption.xml": LOCK}), "DRM"),
        ("epub", zipped(BOOK | {"a": bytes(2**24)}), "would unpack to 16 MB"),
        ("fb2.zip", understating(zipped({"a.fb2": bytes(2**20)})), "Bad CRC"),
        ("fb2.zip", by_bzip2(), "another method"),
        ("fb2.zip", zipped({"a.txt": "рука"}), "no .fb2"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_cause_is_named(format, document, cause):
    with pytest.raises(UdarenieError, match=cause):
        mark_document(document, format)


def test_limits(monkeypatch):
    monkeypatch.setattr(archive, "MAX_MEMBERS", 3)
    with pytest.raises(UdarenieError, match="more than 3 files"):
        mark_document(zipped(BOOK), "epub")
    with pytest.raises(UdarenieError, match="larger than 100 MB"):
        mark_document(bytes(editor.MAX_MARKUP + 1), "html")


def test_nothing_outside_the_document_is_read(tmp_path):
    (dtd := tmp_path / "a.dtd").write_text('<!ENTITY a "а">', encoding="utf-8")
    source = f'<!DOCTYPE speak SYSTEM "{dtd}"><speak>рук&a;</speak>'
    assert mark_document(source, "ssml") == source
    (chapter := tmp_path / "a.xhtml").write_text("<broken", encoding="utf-8")
    item = f'<manifest><item href="{chapter}" media-type="application/xhtml+xml"/>'
    book = zipped(BOOK | {"book/book.opf": BOOK["book/book.opf"].replace("<manifest>", item)})
    assert "рука́" in ZipFile(BytesIO(mark_document(book, "epub"))).read("book/c0.xhtml").decode()


def test_end_tags_that_may_be_left_out_are_not_nesting():
    assert mark_document("<p><font>рука" * 2000 + "<li>рука" * 2000, "html").count("рука́") == 4000


def test_a_name_from_russian_windows_survives():
    data = zipped({"xxxxx.fb2": "<FictionBook/>"}).replace(b"xxxxx", "книга".encode("cp866"))
    assert ZipFile(BytesIO(mark_document(data, "fb2.zip"))).namelist() == ["книга.fb2"]


@settings(max_examples=300)
@given(st.dictionaries(st.integers(0, len(zipped(BOOK)) - 1), st.integers(0, 255), min_size=1, max_size=4))
def test_a_damaged_book_is_refused_or_comes_back_whole(damage):
    data = bytes(damage.get(at, byte) for at, byte in enumerate(zipped(BOOK)))
    with suppress(UdarenieError):
        assert ZipFile(BytesIO(mark_document(data, "epub"))).testzip() is None
