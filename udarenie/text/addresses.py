"""Addresses and names of files. A mark would make one point nowhere, so each is a token that is left alone."""

import re
from collections.abc import Iterator

_RUSSIAN_ZONES = "рф|рус|ру|бел|укр|срб|мкд|орг|ком|сайт|онлайн|москва|дети"
_SUFFIX = rf"(?:[a-z][a-z\d]{{0,9}}|[A-Z][A-Z\d]{{1,4}}|7z|{_RUSSIAN_ZONES}|{_RUSSIAN_ZONES.upper()}|Р[фу])\b"
"""A site's zone or a file's extension. In any other letter case, it is a sentence that lacks a space: ушли.Дети."""
_NAME = r"\w\u0300-\u036f.+%'`-"
_COPY = r"(?: ?\(\d\d?\)| v?\d[\d.]{0,9})?"
"""отчет (1).pdf, отчет v2.pdf."""
_REST = r"[^\s—«»]*"
_KINDS = [
    rf"[A-Za-z]{{2,9}}://{_REST}",  # https://пример.рф
    rf"www\.{_REST}",
    r"\x1b\[[\d;]{0,30}m",  # A terminal's colour code, whose m is no part of the next word.
    rf"[{_NAME}]{{1,64}}@[\w.-]+",  # почта@пример.рф
    r"[@#]\w[\w\u0300-\u036f]*",  # @канал, #молоко
    rf"(?:localhost|\d+(?:\.\d+){{3}})(?::\d+)?/{_REST}",
    r"\{\{ ?[\w.]{1,100} ?\}\}",  # A template's {{ товар.название }}
    r"(?:[A-Za-z]:\\|\\\\|~/|\.\.?/|/[a-z]+/)\S+",  # C:\Книги, /home/книги
    r"""(?:src|href|url|link|path|file)=(?:"[^"\n]{0,300}"|'[^'\n]{0,300}'|\S+)""",  # src="моя елка.png"
    r"sound:[^\]\n]{1,300}(?=\])",  # Anki's [sound:мое молоко.mp3]
    rf"(?=\w)[/\\{_NAME}]{{1,200}}{_COPY}\.{_SUFFIX}(?:(?::\d+)?[/?#](?=\S){_REST})?",  # t.me/канал, книги/елка.png
]
_ADDRESS = rf"(?<![\w\u0300-\u036f])(?:{'|'.join(_KINDS)})"
_DOT = rf"\.(?:(?<=www\.)|{_SUFFIX})"
_SIGNS = ("@", "#", "=", "/", "\\", "sound:", "{{", "\x1b")
_has_dot = re.compile(_DOT).search
_HINT = re.compile("|".join([_DOT, *map(re.escape, _SIGNS)]))
"""What every address has, and little else does. It is much quicker to look for, and its parts are quicker still."""
_IS_ADDRESS = re.compile(r"[.@#=/\\:{\x1b]").search


def find_addresses(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each."""
    if not (_has_dot(text) or any(map(text.__contains__, _SIGNS))):
        return
    end = 0
    while hint := _HINT.search(text, end):
        start = text.rfind("\n", 0, hint.start()) + 1
        end = text.find("\n", hint.end()) + 1 or len(text)
        yield from (found.span() for found in re.compile(_ADDRESS).finditer(text, start, end))


def is_address(token: str) -> bool:
    return bool(_IS_ADDRESS(token))
