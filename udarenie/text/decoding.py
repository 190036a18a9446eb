"""Bytes to text, as they arrive. Decoding is strict, so a byte is never dropped or replaced."""

import codecs
import re
from collections.abc import Iterable, Iterator

from udarenie.errors import EncodingError

_RUSSIAN = ["cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5"]
_WESTERN = ["cp1252", "cp1250"]
_CONTROL = re.compile("[\0-\b]")
_PLAINLY_UTF8 = re.compile(
    rb"(?:\xd0[\x90-\xbf]|\xd1[\x80-\x91]){2}|\xe2\x80[\x93-\xa6]|[a-z][\xc3-\xc5][\x80-\xbf][a-z]"
)
"""Two Russian letters, a dash or a quote, or an accented Latin letter. No detector allows UTF-8 a stray byte."""
_BEYOND_ASCII = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,50}")
_PLAIN_CP1251 = re.compile(r"(?:[«„“(]?(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]{1,3}|[А-Я]*Ё[А-Я]*|[№—–…])[»“”…]*(?: |$))+").fullmatch
"""A few words that look like this in cp1251 are in it. chardet would be all but guessing."""
_OTHER_CASE = bytes(byte ^ 0x20 if byte >= 0xC0 else byte for byte in range(256))
"""The capitals of cp1251 are the small letters of KOI8-R, and the reverse. chardet favours small letters, and would
misread any text in capitals, so it is shown both cases."""
_NEITHER_CP1251_NOR_KOI8 = re.compile(
    rb"[\x80-\x83\x86-\x90\x98-\x9f]|[\x80-\x9f][\xc0-\xff]|[\xe0-\xfe][\xde\xdf]|[\xa0-\xaf]{2}"
).search
_DOS_CAPITALS = re.compile(rb"[^\xa0-\xef\xf1-\xff]*").fullmatch
"""The Mac's are the same, but for Ё."""
_SINGLE_CASE = ("cp1251", "koi8-r", "iso8859-5")
_SAMPLE = 2**16
_FEW, _ENOUGH = 40, 100
_LEAST_CONFIDENCE = 0.12
"""In `_ENOUGH` bytes, Russian gets twice this. Most other text that passes for Russian gets less; Greek may not."""


def decode(
    blocks: Iterable[bytes],
    name: str | None = None,
    encoding: str | None = None,
    declared: str | None = None,
    controls: bool = False,
) -> Iterator[str]:
    """Unless the `encoding` is given, it is UTF-8 or UTF-16 if the bytes show that, else `declared`, else detected.

    A control character is taken for a sign of a binary file, unless `controls` allows them. An error carries the
    file's `name`, if the caller knows it.
    """
    decoder = codecs.getincrementaldecoder(chosen := encoding or "ascii")()
    line = 1
    for block in _with_whole_first_line(iter(blocks)):
        if not encoding and chosen in ("ascii", *_WESTERN) and not block.isascii():  # Russian may be yet to come.
            decoder = codecs.getincrementaldecoder(chosen := _unicode(block) or declared or _detect(block, name))()
        elif not encoding and chosen in _RUSSIAN and (found := _PLAINLY_UTF8.search(block)):
            line += block.count(b"\n", 0, found.start())
            raise EncodingError.the_file(
                f"is not text in one encoding: it begins in {chosen}, and line {line} is UTF-8", name
            )
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeDecodeError as error:
            line += error.object[: error.start].decode(chosen, "replace").count("\n")
            cause = f"line {line} has the byte {error.object[error.start]:#04x}"
            raise EncodingError.the_file(f"is not text in {chosen}: {cause}", name) from None
        except UnicodeError as error:
            raise EncodingError.the_file(f"is not text in {chosen}: {error}", name) from None
        if not controls and (control := _CONTROL.search(text)):
            line += text.count("\n", 0, control.start())
            raise EncodingError.the_file(
                f"is not text: line {line} has the control character {ord(control[0]):#04x}", name
            )
        line += text.count("\n")
        yield text


def check_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise EncodingError(f"{name[:40]!r} is not an encoding of text, as cp1251 or koi8-r is") from None
    return name


def _with_whole_first_line(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """The first bytes beyond ASCII come with the rest of their line, to be judged by. An empty block ends them."""
    for block in blocks:
        is_first = not block.isascii()
        while is_first and len(block) < _SAMPLE and block[: block.rfind(b"\n") + 1].isascii():
            if not (more := next(blocks, b"")):
                break
            block += more
        yield from filter(None, [block])
        if is_first:
            break
    yield from filter(None, blocks)
    yield b""


def _unicode(block: bytes) -> str | None:
    if block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if block.startswith(codecs.BOM_UTF8) or _PLAINLY_UTF8.search(block):
        return "utf-8"
    try:
        return None if codecs.utf_8_decode(block, "strict", False)[0].isascii() else "utf-8"
    except UnicodeDecodeError:
        return None


def _detect(block: bytes, name: str | None) -> str:
    """chardet is shown only the words beyond ASCII, since markup and English would drown them."""
    import chardet  # It takes longer to load than a short text takes to mark.

    start = next(_BEYOND_ASCII.finditer(block)).start()
    words = b" ".join(_BEYOND_ASCII.findall(block, start, start + _SAMPLE))
    if len(words) <= _FEW and _PLAIN_CP1251(words.decode("cp1251", "replace")):
        return "cp1251"
    sample = words if _NEITHER_CP1251_NOR_KOI8(words) else words + b" " + words.translate(_OTHER_CASE)
    found = chardet.detect(sample, include_encodings=_RUSSIAN + _WESTERN, compat_names=False)
    best, confidence = found["encoding"], found["confidence"]
    if not best or (len(words) > _ENOUGH and confidence < (_LEAST_CONFIDENCE if best in _SINGLE_CASE else 0.001)):
        raise EncodingError.the_file("is not text in Unicode or in any Russian or Western encoding", name)
    if best == "mac-cyrillic" and _DOS_CAPITALS(words):
        return "cp866"
    return best
