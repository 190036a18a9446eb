"""The headings that a Markdown file links to. An anchor is made from its heading's text, so that must not change."""

import re
from urllib.parse import unquote

_LINK = re.compile(
    r"""(?:\]\(|\]:|href=["']?)[ \t]{0,9}(?:<[^<>#\n]{0,300}#([^<>\n]+)|[^\s#()]{0,300}#([^\s"'<>)]+))"""
)
_WIKI_LINK = re.compile(r"\[\[[^\[\]#\n]{0,300}#([^\[\]|\n]+)")
_NOT_IN_ANCHOR = re.compile(r"[^\w\u0300-\u036f]|_")
_REPEAT = re.compile(r"-\d+$")
"""The second heading of the same text gets -1."""


class Anchors:
    def __init__(self, source: str) -> None:
        fragments = [bracketed or bare for bracketed, bare in _LINK.findall(source)]
        fragments = list(map(unquote, fragments + _WIKI_LINK.findall(source)))
        self._targets = {_letters(each) for fragment in fragments for each in (fragment, _REPEAT.sub("", fragment))}

    def lead_to(self, heading: str) -> bool:
        return _letters(heading) in self._targets


def _letters(text: str) -> str:
    """Sites differ in what they do with spaces and punctuation."""
    return _NOT_IN_ANCHOR.sub("", text).lower()
