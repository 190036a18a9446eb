"""Marks and doubts that CSS draws, so that the text of the page stays as it was."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape

import numpy as np

from udarenie.formats.documents.changes import Change
from udarenie.formats.documents.layout import Layout
from udarenie.marking.analysis import Analysis
from udarenie.text.notation import ACUTE, GRAVE

_RULES = [
    "span.udarenie, .udarenie span {all: unset}",
    r'span.udarenie-acute:after {content: "\301"}',
    r'span.udarenie-grave:after {content: "\300"}',
    r'span.udarenie-yo:after {content: "\308"}',
    ".udarenie span.udarenie-doubt {background: rgba(255, 200, 0, 0.35)}",
    "span.udarenie-doubt:after {content: attr(title); font-size: 0.65em; line-height: 0; vertical-align: super}",
]
STYLE = f'<style type="text/css">/* udarenie */ {" ".join(_RULES)}</style>'

_CLASSES = {ACUTE: "acute", GRAVE: "grave", "ё": "yo", "Ё": "yo"}
_STYLE = re.compile(r'<style type="text/css">/\* udarenie \*/[^<]*</style>')
_INNERMOST = re.compile(r'<span class="udarenie(?:-[a-z]+)?"(?: title="[^"<]*")?>([^<]*(?:<(?!/?span)[^<]*)*)</span>')
_DEEPEST = 4

Span = tuple[np.ndarray, np.ndarray, str | list[str]]
"""First characters, last characters and start tags."""


def draw(layout: Layout, changes: Iterable[Change], doubts: Sequence[Analysis], marks: bool) -> list[Change]:
    """The changes with spans around doubtful words and, if `marks`, with spans in place of marks and ё."""
    kept, spans = [], [_doubts(layout, doubts)]
    for change in changes:
        if marks and (kind := _CLASSES.get(str(change.text))):
            spans.append((change.places, change.places, f'<span class="udarenie-{kind}">'))
        else:
            kept.append(change)
    spans.insert(0, _around(layout, np.concatenate([first for first, _, _ in spans])))
    opened = [Change(first, "before", tag) for first, _, tag in spans]
    return opened + kept + [Change(last, "after", "</span>") for _, last, _ in spans]


def undraw(source: str) -> str:
    if "/* udarenie */" in source:
        source = _STYLE.sub("", source)
        for _ in range(_DEEPEST):
            source = _INNERMOST.sub(lambda found: found[1], source)
    return source


def _doubts(layout: Layout, doubts: Sequence[Analysis]) -> Span:
    """A word that tags cut up gets a span in each run, and the last one names its other readings."""
    pieces = [piece for word in doubts for piece in _pieces(layout, word)]
    first, last = (np.array([piece[side] for piece in pieces], np.intp) for side in (0, 1))
    return first, last, [f'<span class="udarenie-doubt"{title}>' for _, _, title in pieces]


def _pieces(layout: Layout, word: Analysis) -> Iterator[tuple[int, int, str]]:
    others = ", ".join(reading.word.replace("ё" + ACUTE, "ё") for reading in word.readings[1:])
    first, last = layout.run_of(np.array([word.start, word.end - 1])).tolist()
    for start, end in layout.runs[max(first, 0) : last + 1, :2].tolist():
        if end > word.start:
            title = f' title="{escape(others)}?"' * (end >= word.end)
            yield max(start, word.start), min(end, word.end) - 1, title


def _around(layout: Layout, places: np.ndarray) -> Span:
    """One span around each stretch of text that has others. A flex box would make each part of a word an item."""
    first, last, start, end = layout.runs.T
    between = zip(end[:-1].tolist(), start[1:].tolist(), strict=True)
    begins = np.array([True, *(layout.source.find("<", *gap) >= 0 for gap in between)])
    touched = np.unique((begins.cumsum() - 1)[layout.run_of(places[layout.locate(places)[2]])])
    (firsts,), (lasts,) = begins.nonzero(), np.concatenate([begins[1:], [True]]).nonzero()
    return first[firsts[touched]], last[lasts[touched]] - 1, '<span class="udarenie">'
