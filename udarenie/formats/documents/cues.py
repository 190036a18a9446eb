"""What SRT and WebVTT share: cues of a few lines, with tags in them."""

import html
import re
from collections.abc import Iterable

from udarenie.formats.documents.dialects import CUES
from udarenie.formats.documents.layout import Layout
from udarenie.formats.documents.walker import Walker

_MARKUP = re.compile(r"(<(/?)([A-Za-z0-9]+)([^<>]{0,1000})>|\{[\\A-Za-z][^{}]{0,1000}\})|&#?[A-Za-z0-9]{1,32};")
_MATTERS = ("lang", "rt", "ruby")


def lay_out(source: str, cues: Iterable[Iterable[str]], timing: re.Pattern[str], language: str | None) -> Layout:
    """The parsers give a cue's lines but not their places, so each is sought in turn, after its cue's `timing`."""
    walker, at = Walker(source, CUES, language), 0
    for lines in cues:
        at = found.end() if (found := timing.search(source, at)) else at
        for number, line in enumerate(lines):
            if number:
                walker.wrap()
            _walk(walker, line, at := source.index(line, at))
            at += len(line)
        while len(walker.stack) > 1:
            walker.close(walker.stack[-1].name)
        walker.context("\n")
    return walker.layout()


def _walk(walker: Walker, line: str, offset: int) -> None:
    at = 0
    for found in _MARKUP.finditer(line) if "<" in line or "&" in line or "{" in line else ():
        walker.text(line[at : found.start()], offset + at, offset + found.start())
        at = found.end()
        tag, closes, name, rest = found.groups()
        if not tag:
            walker.text(html.unescape(found[0]), offset + found.start(), offset + at)
        elif name == "br":
            walker.context(" ")
        elif name in _MATTERS and closes:
            walker.close(name)
        elif name in _MATTERS:
            walker.open(name, rest.partition(" ")[2] if name == "lang" else None)
    walker.text(line[at:], offset + at, offset + len(line))
