"""Bytes to text, as they arrive."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from udarenie.errors import EncodingError

_CONTROL = re.compile("[\0-\b]")
_BEYOND_ASCII = re.compile(b"[\x80-\xff].{0,1000}", re.DOTALL)
_ENOUGH = 4


def decode(blocks: Iterable[bytes], name: str, legacy: str = "cp1251", controls: bool = False) -> Iterator[str]:
    """UTF-16 by its byte-order mark; else UTF-8, or `legacy` if the first letters beyond ASCII are not UTF-8.

    Statistical detectors need the whole text, and take UTF-8 for cp1251 when it is full of stress marks.
    A control character is taken for a sign of a binary file, unless `controls` allows them.
    """
    try:
        for text in _decode(iter(blocks), legacy):
            if not controls and _CONTROL.search(text):
                raise UnicodeError
            yield text
    except UnicodeError:
        raise EncodingError(f"{name} is not text in UTF-8, UTF-16 or {legacy}") from None


def _decode(blocks: Iterator[bytes], legacy: str) -> Iterator[str]:
    for block in blocks:
        if block.isascii():
            yield block.decode()
            continue
        while len(sample := next(_BEYOND_ASCII.finditer(block))[0]) < _ENOUGH and b"\n" not in sample:
            if not (more := next(blocks, b"")):
                break
            block += more
        yield from codecs.iterdecode(chain([block], blocks), _encoding(block, sample) or legacy)


def _encoding(block: bytes, sample: bytes) -> str | None:
    if block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Most, not all: UTF-8 with one bad byte must be refused, and not read as cp1251.
    valid = sample.decode(errors="ignore").encode()
    return "utf-8" if 2 * _high(valid) > _high(sample) else None


def _high(data: bytes) -> int:
    return sum(byte > 127 for byte in data)
