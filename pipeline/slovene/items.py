"""The words, and their tags, in the text or the table that a user gives."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from pipeline.slovene.header import Header

_PUNCTUATION = "\"'.,;:!?()«»„“”‘’…–—-|"
_TWO_CELLS = re.compile(r"(?P<word>[^\t/,;|]+?)(?P<separator> *[\t,;|]\s*| +)(?P<tag>\w[\w.;-]*?)[\s,;|]*").fullmatch
_UNIMORPH_FEATURES = re.compile(r"[\w.]+(?:;[\w.]+)+").fullmatch
_LONGEST_ROW = 200
_LONGEST_WORDLIKE_TAG = 3
"""Ne, Si and Kav are both words and MULTEXT-East's tags."""


class Item(NamedTuple):
    word: str
    tag: str = ""


def split_lines(text: str) -> list[str]:
    return unicodedata.normalize("NFC", text).splitlines()


def read_items(lines: list[str], multext: Container[str], header: Header | None = None) -> Iterator[Item]:
    """Words, or WORD/TAG, between spaces; or a table's rows of a word and a tag. Punctuation is dropped.

    Under a header of several columns, only the cells of the word and the tag are read.
    """
    pairs: Iterable[tuple[str, str]]
    if header and header.width > 1:
        pairs = header.rows(lines)
    else:
        pairs = (pair for line in lines[header.line if header else 0 :] for pair in _read_line(line, multext))
    for word, tag in pairs:
        if (bare := word.strip(_PUNCTUATION)) or (tag and not word):
            yield Item(bare, tag.rstrip(".,;"))


def _read_line(line: str, multext: Container[str]) -> list[tuple[str, str]]:
    row = _TWO_CELLS(line.replace('"', "").strip()) if len(line) <= _LONGEST_ROW else None
    if row and _ends_in_a_tag(row, multext):
        return [(row["word"], row["tag"])]
    return [token.partition("/")[::2] for token in line.split()]


def _ends_in_a_tag(row: re.Match[str], multext: Container[str]) -> bool:
    """Tells `gore, Ncfsg` from `Ana, Maja`. After a tab, a capital is enough, so that a mistyped tag is reported."""
    separator, tag = row["separator"], row["tag"]
    if "\t" in separator and tag[0].isascii() and tag[0].isupper():
        return True
    if separator.isspace() and "\t" not in separator and " " in row["word"]:
        return False
    may_be_a_word = " " in separator and len(tag) <= _LONGEST_WORDLIKE_TAG
    return bool(_UNIMORPH_FEATURES(tag)) or (tag in multext and not may_be_a_word)
