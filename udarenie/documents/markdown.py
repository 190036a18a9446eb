"""CommonMark with GitHub's additions, by pulldown-cmark. HTML inside it is read as HTML."""

import re
from typing import Any

from pyromark import Markdown, Options

from udarenie.documents import html
from udarenie.documents.dialects import HTML
from udarenie.documents.layout import Layout
from udarenie.documents.walker import MAX_DEPTH, TOO_DEEP, Offsets, Walker
from udarenie.errors import FormatError

PARSER = Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    | Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    | Options.ENABLE_MATH
    | Options.ENABLE_WIKILINKS
)
_ELEMENTS = {
    **dict.fromkeys(("Paragraph", "Heading", "Item", "TableCell", "BlockQuote", "List", "FootnoteDefinition"), "div"),
    **dict.fromkeys(("CodeBlock", "MetadataBlock"), "pre"),
    "Image": "svg",
}
"""The HTML element that each is read like."""
_OWN_TARGET = ("Shortcut", "Collapsed", "Autolink", "Email", {"WikiLink": {"has_pothole": False}})
"""Links whose text is also their target."""
_LONE_RETURN = re.compile("\r(?!\n)")
_DEEP = re.compile(rf"(?:> ?|[-*+] |\d{{1,9}}[.)] ){{{MAX_DEPTH}}}").match


def read(source: str, language: str | None = None) -> Layout:
    body = _LONE_RETURN.sub("\n", source.removeprefix("\ufeff"))
    if any(_DEEP(line.lstrip()) for line in body.split("\n") if len(line) > MAX_DEPTH):
        raise FormatError(TOO_DEEP)  # The parser would first list every level.
    walker, offset = Walker(source, HTML, language), Offsets(body.encode(), len(source) - len(body))
    opened: list[str] = []
    for event, place in PARSER.events_with_range(body):
        kind, value = (event, None) if isinstance(event, str) else next(iter(event.items()))
        if kind == "Text":
            _text(walker, source, str(value), offset(place["start"]), offset(place["end"]))
        elif value == "HtmlBlock" and kind in ("Start", "End"):
            if kind == "Start":
                html.walk(walker, source[(start := offset(place["start"])) : offset(place["end"])], start)
        elif kind == "Start":
            opened.append(name := _element(value))
            walker.open(name)
        elif kind == "End":
            walker.close(opened.pop())
        elif kind == "InlineHtml":
            html.walk(walker, str(value), offset(place["start"]))
        elif kind != "Html":
            walker.context(f"{value}" if kind == "Code" else "\n" if kind == "HardBreak" else " ")
    layout = walker.layout()
    layout.escapes["`"] = "&#96;"
    return layout


def _element(tag: Any) -> str:
    name = tag if isinstance(tag, str) else next(iter(tag))
    return "code" if name == "Link" and tag[name]["link_type"] in _OWN_TARGET else _ELEMENTS.get(name, name)


def _text(walker: Walker, source: str, text: str, start: int, end: int) -> None:
    if source[start:end] == text or source.startswith("&", start):
        walker.text(text, start, end)
    else:
        walker.context(text)
