"""XHTML, FB2, SSML and an EPUB's own files, by expat. It has no way to open an entity or a DTD."""

import re
from html.entities import name2codepoint
from xml.parsers import expat

from udarenie.errors import FormatError
from udarenie.formats.documents import dialects
from udarenie.formats.documents.layout import Layout
from udarenie.formats.documents.walker import Offsets, Walker

_DIALECTS = {"html": dialects.HTML, "FictionBook": dialects.FB2, "speak": dialects.SSML, "ncx": dialects.NCX}
_LEADING = re.compile(r"[\ufeff\s]*")


def read(source: str, language: str | None = None) -> Layout:
    return _Reader(source, language).read()


class Parser:
    """expat, refusing the declarations that could make a small file large. `prefix:name` is passed as it is."""

    def __init__(self, source: str) -> None:
        self.leading = _LEADING.findall(source[:1000])[0]
        self.data = source[len(self.leading) :].encode(errors="replace")
        self.expat = expat.ParserCreate("utf-8")
        self.expat.UseForeignDTD()  # So that &nbsp; is passed on, and is no error.
        self.expat.EntityDeclHandler = _check_entity
        self.expat.AttlistDeclHandler = _refuse_attributes

    def parse(self) -> None:
        try:
            self.expat.Parse(self.data, True)
        except expat.ExpatError as error:
            line = error.lineno + self.leading.count("\n")
            raise FormatError(f"line {line} is not well-formed XML: {expat.ErrorString(error.code)}") from None


def local(name: str) -> str:
    return name.rpartition(":")[2]


def _check_entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
    if is_parameter or value is None or len(value) > 1:
        raise FormatError.the_file(f"declares the entity {name[:40]!r}, and an entity may stand for one character only")


def _refuse_attributes(*_: object) -> None:
    raise FormatError("its DTD declares attributes, which is not allowed")


class _Reader:
    _walker: Walker

    def __init__(self, source: str, language: str | None) -> None:
        self._source, self._language = source, language
        self._parser = Parser(source)
        self._expat, self._data = self._parser.expat, self._parser.data
        self._offset = Offsets(self._data, len(self._parser.leading))
        self._head_end: int | None = None
        self._in_cdata, self._unparsed = False, list[int]()

    def read(self) -> Layout:
        self._expat.StartElementHandler, self._expat.EndElementHandler = self._root, self._end
        self._expat.CharacterDataHandler = self._text
        self._expat.SkippedEntityHandler = lambda name, _: self._text(chr(name2codepoint.get(name, 0xFFFD)))
        self._expat.StartCdataSectionHandler = self._expat.EndCdataSectionHandler = self._cdata
        self._parser.parse()
        layout = self._walker.layout()
        layout.head_end, layout.unparsed = self._head_end, self._unparsed
        return layout

    def _root(self, name: str, attributes: dict[str, str]) -> None:
        if not (dialect := _DIALECTS.get(local(name))):
            raise FormatError(f"its root element is <{name[:40]}>, so it is not XHTML, FB2 or SSML")
        self._walker = Walker(self._source, dialect, self._language)
        self._expat.StartElementHandler = self._start
        self._start(name, attributes)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._walker.open(local(name), attributes.get("xml:lang", attributes.get("lang")))

    def _end(self, name: str) -> None:
        if name == "head" and self._walker.dialect is dialects.HTML:
            at = self._expat.CurrentByteIndex
            self._head_end = self._offset(at) if self._data.startswith(b"</head", at) else None
        self._walker.close(local(name))

    def _text(self, text: str) -> None:
        """expat gives each line's end, and each reference, in a call of its own."""
        if text == "\n":
            self._walker.wrap()
        elif self._walker.stack[-1].name == "lang" and self._walker.dialect is dialects.FB2:
            if self._walker.stack[-2].name in ("title-info", "description") and text.strip():
                self._walker.set_language(text)
        elif not self._walker.stack[-1].hidden:
            start = self._offset(self._expat.CurrentByteIndex)
            if self._in_cdata:
                self._unparsed.append(start)
            is_reference = self._source[start] == "&" and not self._in_cdata
            self._walker.text(text, start, self._source.index(";", start) + 1 if is_reference else start + len(text))

    def _cdata(self) -> None:
        self._in_cdata = not self._in_cdata
