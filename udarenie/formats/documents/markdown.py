"""CommonMark with GitHub's additions, by pulldown-cmark. HTML inside it is read as HTML."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pyromark import Markdown, Options

from udarenie.errors import FormatError
from udarenie.formats.documents.anchors import Anchors
from udarenie.formats.documents.dialects import HTML
from udarenie.formats.documents.layout import Layout
from udarenie.formats.documents.walker import MAX_DEPTH, TOO_DEEP, Offsets, Walker

PARSER = Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_MATH
    | Options.ENABLE_WIKILINKS
)
_ELEMENTS = {
    **dict.fromkeys(("Paragraph", "Heading", "Item", "TableCell", "BlockQuote", "List", "FootnoteDefinition"), "div"),
    "CodeBlock": "pre",
    "Image": "svg",
}
"""The HTML element that each is read like."""
_OWN_TARGET = ("Shortcut", "Collapsed", "Autolink", "Email", {"WikiLink": {"has_pothole": False}})
"""Links whose text is also their target."""
_DELIMITER_SIZES = {"Emphasis": 1, "Strong": 2, "Strikethrough": 2}
_LONE_RETURN = re.compile("\r(?!\n)")
_FRONT_MATTER = re.compile(r"\A\s*?^(---|\+\+\+)[ \t\r]*\n(?![ \t\r]*\n).*?^(?:\1|\.\.\.)[ \t\r]*$", re.S | re.M)
"""The parser would take any two rules for that, wherever they stand."""
_DEEP = re.compile(rf"(?:> ?|[-*+] |\d{{1,9}}[.)] ){{{MAX_DEPTH}}}").match
_RUSSIAN_WORD = re.compile("[А-яЁё]{2}").search
_TEX = re.compile(r"[\\^{]").search
_PROSE = re.compile(r"[\s,;]|^\d").search
_PASSES = 3


class Event(NamedTuple):
    kind: str
    value: Any
    start: int
    end: int


def read(source: str, language: str | None = None) -> Layout:
    text, events = _parse(source)
    walker, anchors = Walker(source, HTML, language), Anchors(source)
    opened: list[str] = []
    for at, (kind, value, start, end) in enumerate(events):
        if kind == "Text":
            _text(walker, text, str(value), start, end)
        elif value == "HtmlBlock" and kind in ("Start", "End"):
            if kind == "Start":
                _html(walker, source[start:end], start)
        elif kind == "Start":
            opened.append(name := _element(value))
            walker.open(name, kept=_is_heading(value) and anchors.lead_to(_heading_text(events, at)))
        elif kind == "End":
            walker.close(opened.pop())
        elif kind == "InlineHtml":
            _html(walker, source[start:end], start)
        elif kind == "SoftBreak":
            walker.wrap()
        elif kind != "Html":
            walker.context(f"{value}" if kind == "Code" else "\n" if kind == "HardBreak" else " ")
    layout = walker.layout()
    layout.escapes["`"] = "&#96;"
    layout.detours.update(_detours(source, events))
    return layout


def _parse(source: str) -> tuple[str, list[Event]]:
    """The events, and the text that they are of: the source, with another sign for each dollar that is money."""
    text = _LONE_RETURN.sub("\n", source)
    if any(_DEEP(line.lstrip("\ufeff \t")) for line in text.split("\n") if len(line) > MAX_DEPTH):
        raise FormatError.the_file(TOO_DEEP)  # The parser would first list every level.
    events = list(_events(text))
    for _ in range(_PASSES if "$" in text else 0):
        if not (prices := [event for event in events if event.kind.endswith("Math") and _is_prose(text, event)]):
            break
        signs = list(text)
        for event in prices:
            signs[event.start : event.end] = text[event.start : event.end].replace("$", "%")
        events = list(_events(text := "".join(signs)))
    return text, events


def _events(text: str) -> Iterator[Event]:
    mark = len(text) - len(text.removeprefix("\ufeff"))
    body = _FRONT_MATTER.sub("", text[mark:], count=1)
    offset = Offsets(body.encode(), len(text) - len(body))
    for event, place in PARSER.events_with_range(body):
        kind, value = (event, None) if isinstance(event, str) else next(iter(event.items()))
        if kind == "End" or (kind == "Start" and value == "Paragraph"):
            yield Event(kind, value, 0, 0)  # Their places are not needed, and cost a walk over the whole element.
        else:
            yield Event(kind, value, offset(place["start"]), offset(place["end"]))


def _is_prose(text: str, maths: Event) -> bool:
    """In «от 5$ до 10$», what stands between the dollars is no formula."""
    after_number = text[maths.start - 1 : maths.start].isdigit()
    is_equation = _TEX(maths.value) or "=" in maths.value
    return bool(_RUSSIAN_WORD(maths.value) and (after_number or (_PROSE(maths.value) and not is_equation)))


def _element(tag: Any) -> str:
    name = tag if isinstance(tag, str) else next(iter(tag))
    return "code" if name == "Link" and tag[name]["link_type"] in _OWN_TARGET else _ELEMENTS.get(name, name)


def _is_heading(tag: Any) -> bool:
    """Whether it is one whose anchor is made from its text."""
    return isinstance(tag, dict) and "Heading" in tag and not tag["Heading"]["id"]


def _heading_text(events: list[Event], start: int) -> str:
    texts = []
    for at in range(start + 1, len(events)):
        kind, value, *_ = events[at]
        if kind == "End" and isinstance(value, dict) and "Heading" in value:
            break
        texts.append(value if kind in ("Text", "Code", "InlineMath") else "")
    return "".join(texts)


def _detours(source: str, events: list[Event]) -> Iterator[tuple[int, int]]:
    """Inside a word, a plus after an opening ** or an apostrophe before a closing one would undo the emphasis."""
    for kind, value, start, end in events:
        if kind == "Start" and isinstance(value, str) and (size := _DELIMITER_SIZES.get(value)):
            size = 1 if source[start + 1] != source[start] else size
            if source[max(0, start - 4) : start].rstrip("*~")[-1:].isalnum():
                yield start + size, start
            if source[end : end + 4].lstrip("*~")[:1].isalnum():
                yield end - size, end


def _text(walker: Walker, parsed: str, text: str, start: int, end: int) -> None:
    if parsed[start:end] == text or parsed.startswith("&", start):
        walker.text(text, start, end)
    else:
        walker.context(text)


def _html(walker: Walker, html: str, start: int) -> None:
    from udarenie.formats.documents.html import walk  # Its parser is an extra on some platforms.

    walk(walker, html, start)
