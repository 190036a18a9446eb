"""Cutting a text of any size into pieces that are marked one at a time, each with the text around it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SIZE = 2**18
_OVERLAP = 1000
_TO_LAST_SPACE = re.compile(r".*\s", re.DOTALL)
_TO_LAST_SIGN = re.compile(r".*[,;!?…—]", re.DOTALL)
_FROM_FIRST_SPACE = re.compile(r"\s.*", re.DOTALL)


class Piece(NamedTuple):
    text: str
    before: str = ""
    after: str = ""


def cut(chunks: Iterable[str]) -> Iterator[Piece]:
    """Every whole line is passed on before the next chunk is asked for. Only a very long line is cut inside."""
    before = held = ""
    for block in (chunk[start : start + SIZE] for chunk in chunks for start in range(0, len(chunk), SIZE)):
        lines, newline, rest = block.rpartition("\n")
        if newline:
            yield Piece(text := held + lines + newline, before)
            before, held = _tail(before + text), ""
        held += rest
        if len(held) > SIZE:
            if text := _matched(_TO_LAST_SPACE, held[:-_OVERLAP]):
                yield Piece(text, before, _matched(_TO_LAST_SPACE, held[len(text) :]))
                before = _tail(before + text)
            else:
                yield Piece(text := _matched(_TO_LAST_SIGN, held) or held[:-_OVERLAP], before)
                before = ""
            held = held[len(text) :]
    if held:
        yield Piece(held, before)


def _matched(pattern: re.Pattern[str], text: str) -> str:
    return found[0] if (found := pattern.match(text)) else ""


def _tail(text: str) -> str:
    found = len(text) > _OVERLAP and _FROM_FIRST_SPACE.search(text, len(text) - _OVERLAP)
    return found[0] if found else text[-_OVERLAP:]
