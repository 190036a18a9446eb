"""From the bytes of a user's dictionary to Russian text, or an error.

A general detector needs running text. It misreads a short list, and one with capitals for stress. A dictionary offers
a surer test: in the right encoding its words are known Russian words.
"""

import codecs
import re
from typing import NamedTuple

from pipeline.core.errors import PipelineError
from pipeline.paper.dictionary.russian import breaks_spelling, is_known
from pipeline.sources.entries import spread
from udarenie.errors import EncodingError
from udarenie.text.decoding import decode
from udarenie.text.letters import WORD
from udarenie.text.notation import normalise, strip_marks

_ONE_BYTE_ENCODINGS = ("cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5")
_LINE_BREAK = re.compile("\r\n|\r|\n")
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]{3,}")
_ASCII_MARKS = b"'+`?"
_SAMPLE_BYTES = 2**22
_SAMPLE_WORDS = 1000
_LEAST_KNOWN = 0.25
_MOST_MISSPELT = 0.1
"""Under 0.1% of real words break the rules of spelling, and over 30% of those in a wrong encoding."""
_WAY_OUT = "Save it as UTF-8, or name its encoding in source.encoding, such as koi8-r or utf-16-le"


class _Fit(NamedTuple):
    """How well an encoding suits a file. The greater is the better, field by field."""

    known_share: float
    small_letters: int
    """This tells cp1251 from Mac Cyrillic, whose я is the other's Я."""


def read_lines(data: bytes, name: str, encoding: str | None) -> list[str]:
    """The lines of a file, as an editor numbers them. Its encoding is found if it is not given."""
    is_unicode = _is_unicode(data)
    if not encoding and not is_unicode:
        encoding = _find_encoding(data)
    try:
        text = "".join(decode([data], name, encoding)).removeprefix("\ufeff")
    except EncodingError as error:
        raise PipelineError(f"{error}. {_WAY_OUT}") from None
    if not encoding and not is_unicode:
        raise PipelineError(f"{name} is not in Unicode, and no other encoding gives known Russian words. {_WAY_OUT}")
    lines = _LINE_BREAK.split(text)
    _refuse_gibberish(lines, name, encoding or "Unicode")
    return lines


def _is_unicode(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return True


def _find_encoding(data: bytes) -> str | None:
    """The encoding that gives the most known words, if it gives a fair share of them."""
    words = _BEYOND_ASCII.findall(data[:_SAMPLE_BYTES].translate(None, _ASCII_MARKS))
    sample = words[:: len(words) // _SAMPLE_WORDS + 1]
    fits = {name: _fit([word.decode(name, "replace") for word in sample]) for name in _ONE_BYTE_ENCODINGS}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best].known_share >= _LEAST_KNOWN else None


def _fit(words: list[str]) -> _Fit:
    known = sum(bool(WORD.fullmatch(word)) and is_known(word) for word in map(str.lower, words))
    return _Fit(known / max(len(words), 1), sum(map(len, WORD.findall(" ".join(words)))))


def _refuse_gibberish(lines: list[str], name: str, encoding: str) -> None:
    """Russian in the wrong encoding is still Cyrillic: авария in KOI8-R reads as БЧБТЙС in cp1251."""
    words = dict.fromkeys(WORD.findall(strip_marks(normalise("\n".join(spread(lines))))))
    misspelt = list(filter(breaks_spelling, words))
    if len(misspelt) > max(1, _MOST_MISSPELT * len(words)):
        raise PipelineError(
            f"{name}, read as {encoding}, is not Russian: {len(misspelt) / len(words):.0%} of its words are like "
            f"{', '.join(word[:30] for word in misspelt[:3])}. Either source.encoding is wrong, or the file was once "
            "opened in a wrong encoding and saved so"
        )
