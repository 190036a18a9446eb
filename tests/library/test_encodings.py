from pathlib import Path

import pytest

from tests.library.command import attempt, call, refusal
from udarenie import EncodingError, mark, mark_document
from udarenie.text.decoding import decode

TEXT = "Мама мыла раму, а папа читал газету. Весёлые дети пели песни у реки, и я пела с ними.\n"
RUSSIAN = ["cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5"]


def decoded(*blocks, **options):
    return "".join(decode(blocks, **options))


@pytest.mark.parametrize("encoding", [*RUSSIAN, "utf-8", "utf-16"])
@pytest.mark.parametrize("text", [TEXT, TEXT * 40, "The licence comes first.\n" * 4000 + TEXT], ids=len)
def test_a_russian_encoding_is_detected(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", RUSSIAN[:4])
def test_so_it_is_in_capitals(encoding):
    assert decoded(TEXT.upper().encode(encoding)) == TEXT.upper()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((word, "cp1251") for word in ("ВСЁ\n", "да", "Я", "Ёлка", "МОСКВА", "Цех № 2", "молоко")),
        ("Déjà vu à côté, très élégant.", "cp1252"),
        ("è ø Ũ", "utf-8"),
    ],
)
def test_short_and_western_texts(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_russian_may_come_after_a_western_sign():
    assert decoded("It’s a “preface”\n".encode("cp1251"), TEXT.encode("cp1251")) == f"It’s a “preface”\n{TEXT}"


@pytest.mark.parametrize(
    ("blocks", "cause"),
    [
        ([b"\xa9 1999\n" + b"a" * 2000 + TEXT.encode()], "not text in utf-8: line 1 has the byte 0xa9"),
        ([TEXT.encode(), TEXT.encode() * 2 + b"\xff"], "line 4 has the byte 0xff"),
        ([TEXT.encode() + b"\xd0"], "line 2 has the byte 0xd0"),
        ([TEXT.encode("cp1251"), b"\n" + TEXT.encode()], "begins in cp1251, and line 3 is UTF-8"),
        ([TEXT.encode("utf-16-le")], "line 1 has the control character"),
        (["今天天气很好，我们去公园散步。".encode("gbk") * 20], "not text in Unicode or"),
    ],
)
def test_a_bad_byte_is_refused_with_its_line(blocks, cause):
    with pytest.raises(EncodingError, match=cause):
        decoded(*blocks)


@pytest.mark.usefixtures("elsewhere")
def test_the_command_takes_an_encoding_and_loses_nothing_without_one():
    assert call("mark", "--encoding", "cp1251", given="ЕЁ".encode("cp1251")) == "ЕЁ"
    assert call("mark", "-e", "utf-16-be", "-f", "csv", "-c", "a", given="a\nрука".encode("utf-16-be")) == "a\nрука́"
    assert b"not an encoding" in attempt("mark", "--encoding", "zlib").stderr
    (file := Path("a.txt")).write_bytes(TEXT.encode("koi8-r"))
    assert "line 1" in refusal("mark", "a.txt", "--in-place", "--encoding", "utf-8")
    call("mark", "a.txt", "--in-place")
    assert file.read_text(encoding="utf-8") == mark(TEXT)


@pytest.mark.parametrize(
    ("label", "text", "encoding"),
    [
        *((label, "“café”", "cp1252") for label in ("latin1", "ISO-8859-1", "us-ascii", "x-user-defined")),
        *(("koi8", "Ещё", "koi8-r"), ("koi8-ru", "Ґрунт", "koi8-u"), ("x-mac-ukrainian", "Ещё", "mac-cyrillic")),
        *(("gb2312", "天气", "gbk"), ("utf-16", "Ещё", "utf-8"), ("unheard-of", "Ещё", "cp1251")),
    ],
)
def test_a_label_means_what_whatwg_says(label, text, encoding):
    page = f"<meta charset={label}>{text}".encode(encoding)
    assert mark_document(page, "html").decode() == f"<meta charset=utf-8>{text}"


def test_a_given_encoding_overrules_the_label():
    page = "<meta charset=latin1>Ещё".encode("cp866")
    assert mark_document(page, "html", encoding="cp866").decode() == "<meta charset=utf-8>Ещё"
