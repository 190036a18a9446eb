"""The encoding that XML or HTML declares. It is heeded on the way in, and says UTF-8 on the way out."""

import codecs
import re

from udarenie.errors import EncodingError
from udarenie.text.decoding import decode

_HEAD = 2**16
_DECLARATION = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(?:\?xml\s[^<>]{0,200}?encoding|meta\s(?:[^<>]{0,200}?[\s;"'])??charset)\s*=\s*["']?([\w.:-]+)""",
    re.IGNORECASE | re.DOTALL,
)
_ONE_BYTE = ("cp", "koi8", "iso8859", "mac")


def read_declared(data: bytes, name: str) -> str:
    """Editors re-save a file and leave its declaration, so what is plainly UTF-8 or UTF-16 is read as such."""
    labels = filter(None, _DECLARATION.findall(data[:_HEAD].decode("latin-1")))
    return "".join(decode([data], name, _legacy(next(labels, "utf-8"))))


def declare_utf8(source: str) -> str:
    return _DECLARATION.sub(_as_utf8, source[:_HEAD]) + source[_HEAD:]


def _legacy(label: str) -> str:
    try:
        codec = codecs.lookup(re.sub("(?i)^(?:x-)?(?:cp|win(?:dows)?)-?", "cp", label).removeprefix("x-")).name
    except LookupError:
        codec = ""
    if codec.startswith(("utf", "ascii")):
        return "cp1251"
    if not codec.startswith(_ONE_BYTE):
        raise EncodingError(f"it declares the encoding {label[:40]!r}, which is not read: save it as UTF-8")
    return codec


def _as_utf8(found: re.Match[str]) -> str:
    return found[0].removesuffix(found[1]) + "utf-8" if found[1] and found[1].lower() != "utf-8" else found[0]
