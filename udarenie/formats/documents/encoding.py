"""The encoding that XML or HTML declares. It is heeded on the way in, and says UTF-8 on the way out."""

import codecs
import re

import webencodings

from udarenie.errors import EncodingError
from udarenie.text.decoding import check_encoding, decode

_HEAD = 2**16
_DECLARATION = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(?:\?xml\s[^<>]{0,200}?encoding|meta\s(?:[^<>]{0,200}?[\s;"'])??charset)\s*=\s*["']?\s*([\w.:-]+)""",
    re.IGNORECASE | re.DOTALL,
)


def read_declared(data: bytes, name: str | None = None, encoding: str | None = None) -> str:
    """Editors re-save a file and leave its declaration, so what is plainly UTF-8 or UTF-16 is read as such."""
    labels = filter(None, _DECLARATION.findall(data[:_HEAD].decode("latin-1")))
    return "".join(decode([data], name, encoding, None if encoding else _codec(next(labels, "utf-8"))))


def declare_utf8(source: str) -> str:
    return _DECLARATION.sub(_as_utf8, source[:_HEAD]) + source[_HEAD:]


def _codec(label: str) -> str | None:
    """What WHATWG says that a label means (latin1 is cp1252), or else Python. None leaves it to the bytes."""
    standard = webencodings.lookup("windows-1252" if label.lower() == "x-user-defined" else label)
    try:
        codec = check_encoding((standard.codec_info if standard else codecs.lookup(label)).name)
    except LookupError:
        return None
    except EncodingError:
        raise EncodingError.the_file(f"declares the encoding {label[:40]!r}, which is not read") from None
    return None if codec.startswith("utf") else codec


def _as_utf8(found: re.Match[str]) -> str:
    return found[0].removesuffix(found[1]) + "utf-8" if found[1] and found[1].lower() != "utf-8" else found[0]
