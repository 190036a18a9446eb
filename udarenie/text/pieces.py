"""Cutting a text of any size into pieces that are marked one at a time, each with the text around it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from udarenie.text.tokens import WORD_BREAKS

SIZE = 2**18
_OVERLAP = 1000
_TO_LAST_SPACE = re.compile(r".*\s", re.DOTALL)
_TO_LAST_SIGN = re.compile(r".*[,;!?…—]", re.DOTALL)
_FROM_FIRST_SPACE = re.compile(r"\s.*", re.DOTALL)


class Piece(NamedTuple):
    """A text to be marked. What stands before and after it is only context."""

    text: str
    before: str = ""
    after: str = ""


def cut(chunks: Iterable[str], live: bool = True) -> Iterator[Piece]:
    """Whole lines are passed on before the next chunk is asked for. Only a very long line is cut inside.

    A line that ends in the middle of a word waits for the next, unless the text is `live` and nothing more has come:
    its writer may be waiting for the answer.
    """
    before = held = ""
    for block, is_last in _blocks(chunks):
        held += block
        if "\n" in block and (text := held if live and is_last and held[-1] == "\n" else _whole_lines(held)):
            yield Piece(text, before)
            before, held = _tail(before + text), held[len(text) :]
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


def _blocks(chunks: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Blocks of a bounded size, and whether each is the last of its chunk."""
    for chunk in chunks:
        for start in range(0, len(chunk), SIZE):
            yield chunk[start : start + SIZE], start + SIZE >= len(chunk)


def _whole_lines(text: str) -> str:
    """As far as the last end of a line that parts no word."""
    end = text.rfind("\n")
    while end >= 0 and text[max(0, end - 12) : end].rstrip(" \t\r").endswith(WORD_BREAKS):
        end = text.rfind("\n", 0, end)
    return text[: end + 1]


def _matched(pattern: re.Pattern[str], text: str) -> str:
    return found[0] if (found := pattern.match(text)) else ""


def _tail(text: str) -> str:
    found = len(text) > _OVERLAP and _FROM_FIRST_SPACE.search(text, len(text) - _OVERLAP)
    return found[0] if found else text[-_OVERLAP:]
