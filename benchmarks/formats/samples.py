"""The same paragraphs in every format. Building a file from marked texts gives what marking that file should give."""

import csv
import json
import re
from collections.abc import Callable
from html import escape
from io import BytesIO, StringIO
from itertools import count
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import pyarrow as pa
import pyarrow.parquet as pq

COLUMN = "text"
_CHAPTER, _LINE = 200, 5
_HALF_A_WORD = re.compile("(?<= )[бвгджзклмнпрстфхцчшщ][аеёиоуыэюя]\u0301?(?=[бвгджзклмнпрстфхцчшщ])")
_XML = '<?xml version="1.0" encoding="utf-8"?>\n'


class Sample(NamedTuple):
    suffix: str
    texts: Callable[[list[str]], list[str]]
    """From paragraphs to the plain texts that the format marks apart from one another."""
    build: Callable[[list[str]], bytes]


def zipped(files: dict[str, str | bytes]) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_STORED if name == "mimetype" else ZIP_DEFLATED)
    return data.getvalue()


def contents(data: bytes) -> object:
    """What must be equal in two files, however they are packed."""
    if data.startswith(b"PK"):
        archive = ZipFile(BytesIO(data))
        return [(member.filename, member.compress_type, archive.read(member)) for member in archive.infolist()]
    return pq.read_table(BytesIO(data)) if data.startswith(b"PAR1") else data


def xhtml(body: str) -> str:
    return (
        f'{_XML}<!DOCTYPE html>\n<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">'
        f"<head><title>Глава</title></head>\n<body>{body}</body></html>"
    )


def epub(bodies: list[str]) -> dict[str, str | bytes]:
    numbers = range(len(bodies))
    item = '<item id="{0}" href="{0}.xhtml" media-type="application/xhtml+xml"{1}/>'.format
    return {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
        '<rootfiles><rootfile full-path="book/book.opf" media-type="application/oebps-package+xml"/></rootfiles>'
        "</container>",
        "book/book.opf": '<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">'
        '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:identifier id="id">sample</dc:identifier>'
        "<dc:title>Книга</dc:title><dc:language>ru</dc:language>"
        '<meta property="dcterms:modified">2020-01-01T00:00:00Z</meta></metadata><manifest>'
        + item("nav", ' properties="nav"')
        + "".join(item(f"c{number}", "") for number in numbers)
        + "</manifest><spine>"
        + "".join(f'<itemref idref="c{number}"/>' for number in numbers)
        + "</spine></package>",
        "book/nav.xhtml": xhtml('<nav epub:type="toc"><ol><li><a href="c0.xhtml">I</a></li></ol></nav>'),
        **{f"book/c{number}.xhtml": xhtml(body) for number, body in enumerate(bodies)},
    }


def _whole(paragraphs: list[str]) -> list[str]:
    return ["\n\n".join(paragraphs)]


def _chapters(paragraphs: list[str]) -> list[str]:
    return ["\n\n".join(paragraphs[at : at + _CHAPTER]) for at in range(0, len(paragraphs), _CHAPTER)]


def _cues(paragraphs: list[str]) -> list[str]:
    rows = [re.sub("[<>&{}]", "", paragraph).split() for paragraph in paragraphs]
    return ["".join(f"{' '.join(row[at : at + 2 * _LINE])}\n" for row in rows for at in range(0, len(row), 2 * _LINE))]


def _emphasised(text: str, start: str, end: str) -> str:
    return _HALF_A_WORD.sub(lambda found: f"{start}{found[0]}{end}", text, 1)


def _paragraphs(text: str, tag: str, attribute: str = "") -> str:
    emphasised = (_emphasised(escape(each, False), f"<{tag}>", f"</{tag}>") for each in text.split("\n\n"))
    return "".join(f"<p{attribute}>{each}</p>\n" for each in emphasised)


def _html(texts: list[str]) -> bytes:
    head = '<!DOCTYPE html><meta charset="utf-8"><title>Глава</title><script>let word = "молоко"</script>\n'
    return (head + _paragraphs(texts[0], "b", ' title="абзац"')).encode()


def _fb2(texts: list[str]) -> bytes:
    return (
        f'{_XML}<FictionBook xmlns="http://www.gribuser.ru/xml/fictionbook/2.0"><description><title-info>'
        "<book-title>Книга</book-title><lang>ru</lang></title-info></description>"
        f"<body><section>{_paragraphs(texts[0], 'emphasis')}</section></body></FictionBook>"
    ).encode()


def _ssml(texts: list[str]) -> bytes:
    return f'<speak xml:lang="ru-RU">{_paragraphs(texts[0], "emphasis")}</speak>'.encode()


def _markdown(texts: list[str]) -> bytes:
    escaped = re.sub(r"[][\\`*_<>#$~|&+{}=]|(?<!.)-|(?<=\d)[.)]", r"\\\g<0>", texts[0])
    body = "\n\n".join(_emphasised(each, "**", "**") for each in escaped.split("\n\n"))
    return f"---\ntitle: Книга\n---\n\n{body}\n\n```\nмолоко\n```\n".encode()


def _subtitles(text: str, point: str) -> str:
    def time(second: int) -> str:
        return f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}{point}000"

    blocks = []
    for number, cue in enumerate(text.splitlines(), 1):
        words = (cue if number % 5 else _emphasised(cue, "<i>", "</i>")).split(" ")
        lines = "".join(f"{' '.join(words[at : at + _LINE])}\n" for at in range(0, len(words), _LINE))
        blocks.append(f"{number}\n{time(number)} --> {time(number + 1)}\n{lines}\n")
    return "".join(blocks)


def _csv(texts: list[str]) -> bytes:
    csv.writer(table := StringIO()).writerows([("id", COLUMN, "kind"), *((n, t, "проза") for n, t in enumerate(texts))])
    return table.getvalue().encode()


def _tsv(texts: list[str]) -> bytes:
    return (f"id\t{COLUMN}\tkind\n" + "".join(map("{}\t{}\tпроза\n".format, count(), texts))).encode()


def _jsonl(texts: list[str]) -> bytes:
    rows = ({"id": number, COLUMN: text, "kind": "проза"} for number, text in enumerate(texts))
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()


def _parquet(texts: list[str]) -> bytes:
    pq.write_table(
        pa.table({"id": range(len(texts)), COLUMN: texts, "kind": ["проза"] * len(texts)}), data := BytesIO()
    )
    return data.getvalue()


SAMPLES = {
    "html": Sample(".html", _whole, _html),
    "epub": Sample(".epub", _chapters, lambda texts: zipped(epub([_paragraphs(text, "b") for text in texts]))),
    "fb2": Sample(".fb2", _whole, _fb2),
    "fb2.zip": Sample(".fb2.zip", _whole, lambda texts: zipped({"книга.fb2": _fb2(texts)})),
    "ssml": Sample(".ssml", _whole, _ssml),
    "markdown": Sample(".md", _whole, _markdown),
    "srt": Sample(".srt", _cues, lambda texts: _subtitles(texts[0], ",").encode()),
    "vtt": Sample(".vtt", _cues, lambda texts: f"WEBVTT\n\n{_subtitles(texts[0], '.')}".encode()),
    "csv": Sample(".csv", list, _csv),
    "tsv": Sample(".tsv", list, _tsv),
    "jsonl": Sample(".jsonl", list, _jsonl),
    "parquet": Sample(".parquet", list, _parquet),
}
