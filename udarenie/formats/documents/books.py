"""Which files of a zipped book hold its text."""

import posixpath
from collections import defaultdict
from typing import NamedTuple
from urllib.parse import unquote

from udarenie.errors import FormatError
from udarenie.formats.documents.archive import Archive
from udarenie.formats.documents.encoding import read_declared
from udarenie.formats.documents.walker import MAX_DEPTH, TOO_DEEP
from udarenie.formats.documents.xml import Parser, local
from udarenie.formats.known import format_of

_MEDIA = {"application/xhtml+xml": "xhtml", "text/html": "html", "application/x-dtbncx+xml": "xml"}
_BY_SUFFIX = {"xhtml": "xhtml", "html": "html"}
"""For a chapter that is listed under another media type."""
_LOCKS = "META-INF/encryption.xml"


class Member(NamedTuple):
    format: str
    language: str | None = None


def fb2_members(archive: Archive) -> dict[str, Member]:
    names = [name for name in archive.members if format_of(name) == "fb2" and not name.startswith("__MACOSX/")]
    if not names:
        raise FormatError("the archive has no .fb2 file")
    return dict.fromkeys(names, Member("fb2"))


def epub_members(archive: Archive) -> dict[str, Member]:
    members: dict[str, Member] = {}
    for root in _elements(archive, "META-INF/container.xml")["rootfile"]:
        if root.get("media-type", "application/oebps-package+xml") == "application/oebps-package+xml":
            members |= _package(archive, archive.find(unquote(root.get("full-path", ""))))
    if not members:
        raise FormatError("the book lists no chapter that is in the archive")
    locks = _elements(archive, _LOCKS)["CipherReference"] if archive.find(_LOCKS) in archive.members else []
    if any(archive.find(unquote(lock.get("URI", ""))) in members for lock in locks):
        raise FormatError("the book's text is encrypted (DRM)")
    return members


def _package(archive: Archive, path: str) -> dict[str, Member]:
    package, members = _elements(archive, path), {}
    languages = [language[""] for language in package["language"]]
    for item in package["item"]:
        name = archive.find(posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(item.get("href", "")))))
        format = _MEDIA.get(item.get("media-type", "").lower()) or _BY_SUFFIX.get(format_of(name) or "")
        if format and name in archive.members:
            members[name] = Member(format, languages[0] if len(languages) == 1 else None)
    return members


def _elements(archive: Archive, name: str) -> dict[str, list[dict[str, str]]]:
    """The attributes of each element, by its name. Its first text is under the empty name."""
    parser, found = Parser(read_declared(archive.read(archive.find(name)), name)), defaultdict(list)
    stack: list[dict[str, str]] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(stack) >= MAX_DEPTH:
            raise FormatError.the_file(TOO_DEEP)
        stack.append(attributes | {"": ""})
        found[local(tag)].append(stack[-1])

    parser.expat.StartElementHandler, parser.expat.EndElementHandler = start, lambda _: stack.pop()
    parser.expat.CharacterDataHandler = lambda text: stack[-1].update({"": stack[-1][""] or text.strip()})
    try:
        parser.parse()
    except FormatError as error:
        raise FormatError(str(error), file=name) from None
    return found
