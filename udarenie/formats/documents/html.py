"""HTML as browsers read it, by turbohtml's tokeniser."""

import re

from udarenie.formats.documents.dialects import HTML, HTML_BLOCKS
from udarenie.formats.documents.layout import Layout
from udarenie.formats.documents.walker import Walker
from udarenie.formats.known import missing_extra

try:
    from turbohtml import TokenType, tokenize
except ImportError:
    raise missing_extra("html", "On this platform, HTML") from None

_VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_HEAD = frozenset("base head html link meta noscript script style template title".split())
_CELLS = {"td", "th"}
_SIBLINGS = {
    "li": ({"li"}, {"ul", "ol", "menu"}),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd"}, {"dl"})),
    **dict.fromkeys(_CELLS, (_CELLS, {"table"})),
    "tr": ({"tr"}, {"table"}),
    "option": ({"option"}, {"select"}),
    **dict.fromkeys(("rb", "rt", "rp"), ({"rb", "rt", "rp"}, {"ruby"})),
    "a": ({"a"}, _CELLS),
}
"""End tags may be left out. For each start tag: the elements that it ends, and those that it does not look beyond."""
_ENDS_PARAGRAPH = frozenset(HTML_BLOCKS.split())
_PARAGRAPH = ({"p"}, {*_CELLS, "button", "object", "template"})
_TEXT, _START, _END = TokenType.TEXT, TokenType.START_TAG, TokenType.END_TAG
_PLAIN_LINE_END = re.compile(r"(-[ \t]*\r?\n)|[\r\n]")
_REFERENCE = TokenType.CHARACTER_REFERENCE


def read(source: str, language: str | None = None) -> Layout:
    walker = Walker(source, HTML, language)
    head_end = walk(walker, source)
    layout = walker.layout()
    layout.head_end = head_end
    return layout


def walk(walker: Walker, html: str, offset: int = 0) -> int:
    """Walk some HTML that starts at an offset, and say where its head ends."""
    # On one line, a token's column is its offset. The tokeniser would drop "</>" from the middle of a text.
    line = html.replace("\n", " ").replace("\r", " ").replace("</>", "<!>")
    head_end = None
    for token in tokenize(line, resolve_references=False, capture_source=True):
        kind, at = token.type, offset + token.col
        if kind is _TEXT or kind is _REFERENCE:
            text = token.data or ""
            end = at + len(token.source or text)
            walker.text(_with_word_breaks(text, html[at - offset : end - offset]) if "- " in text else text, at, end)
            in_body = head_end is None and not walker.stack[-1].hidden and bool(text.strip("\ufeff \t\f"))
        elif kind is _START:
            name = token.tag or ""
            _start(walker, name, token.attr("lang", token.attr("xml:lang")), token.self_closing)
            in_body = name not in _HEAD
        elif in_body := kind is _END:
            _end(walker, name := token.tag or "")
            in_body = name == "head"
        if in_body and head_end is None:
            head_end = at + html.startswith("\ufeff", at - offset)
    return len(html) if head_end is None else head_end


def _with_word_breaks(text: str, source: str) -> str:
    """Put back the ends of those lines that may part a word: моло-⏎дой."""
    return _PLAIN_LINE_END.sub(lambda found: found[1] or " ", source) if len(source) == len(text) else text


def _start(walker: Walker, name: str, language: str | None, self_closing: bool) -> None:
    if name in _SIBLINGS:
        _end_implied(walker, *_SIBLINGS[name])
    if name in _ENDS_PARAGRAPH:
        _end_implied(walker, *_PARAGRAPH)
    if name in _VOID or (self_closing and name not in ("script", "style", "title")):
        walker.tag(name)
    else:
        walker.open(name, language)


def _end(walker: Walker, name: str) -> None:
    if walker.counts[name]:
        walker.close(name)
    elif name in ("p", "br"):
        walker.tag(name)


def _end_implied(walker: Walker, ended: set[str], bounds: set[str]) -> None:
    if any(map(walker.counts.get, ended)):
        name = next(each.name for each in reversed(walker.stack) if each.name in ended or each.name in bounds)
        if name in ended:
            walker.close(name)
