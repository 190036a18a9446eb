"""What each element of a markup language means for the text in and around it."""

from collections.abc import Mapping
from typing import NamedTuple

PARAGRAPH = "\n\n"


class Dialect(NamedTuple):
    gaps: Mapping[str, str]
    """The white space that an element's tags stand for. Any other element may stand inside a word."""
    kept: frozenset[str] = frozenset()
    """Their text is context, but does not change."""
    hidden: frozenset[str] = frozenset()
    """Their text is not even context."""
    shown: frozenset[str] = frozenset()
    """They are read even inside a hidden element."""
    lines: frozenset[str] = frozenset()
    """Each is a line of verse."""


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


def _gaps(paragraphs: str = "", spaces: str = "", breaks: str = "") -> dict[str, str]:
    kinds = {PARAGRAPH: paragraphs, " ": spaces, "\n": breaks}
    return {name: gap for gap, names in kinds.items() for name in names.split()}


HTML_BLOCKS = """address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hgroup hr li main menu nav ol p pre section summary table ul"""
HTML = Dialect(
    _gaps(
        f"{HTML_BLOCKS} body caption legend td th tr",
        "audio button canvas iframe img input label math object q select sub sup svg textarea video",
        "br",
    ),
    kept=_names("code kbd samp tt var"),
    hidden=_names(
        "datalist iframe math noembed noframes noscript plaintext pre rp rt script select style svg textarea title xmp"
    ),
)
FB2 = Dialect(
    _gaps("annotation date empty-line p stanza subtitle td text-author th", "image sub sup"),
    kept=_names("code"),
    hidden=_names("binary description stylesheet"),
    shown=_names("annotation"),
    lines=_names("v"),
)
SSML = Dialect(
    _gaps("p", "audio break lang phoneme say-as sub token voice w"),
    kept=_names("phoneme say-as sub"),
    hidden=_names("desc metadata"),
    lines=_names("s"),
)
NCX = Dialect(_gaps("text"), hidden=_names("docAuthor docTitle"))
"""An EPUB's older table of contents."""
CUES = Dialect({}, hidden=_names("rt"))
