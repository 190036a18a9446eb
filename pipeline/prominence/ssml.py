"""SSML with emphasis and word stress."""

import re
from collections.abc import Iterable
from xml.sax.saxutils import escape

from pipeline.prominence.emphasis import Word
from udarenie import Accentor, mark_document

_SPEAK = '<speak version="1.1" xmlns="http://www.w3.org/2001/10/synthesis" xml:lang="ru">{}</speak>\n'
_RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)
"""The model has learnt nothing of numbers or Latin letters, so they come last."""
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_ssml(text: str, sentences: Iterable[list[Word]], accentor: Accentor) -> str:
    """The whole text, with a space for each character that XML cannot hold."""
    text, parts, done = _NOT_IN_XML.sub(" ", text), [], 0
    for words in sentences:
        start, end, _ = max(words, key=lambda word: (bool(_RUSSIAN.search(text, *word[:2])), word.prominence))
        parts += [escape(text[done:start]), f"<emphasis>{escape(text[start:end])}</emphasis>"]
        done = end
    return mark_document(_SPEAK.format("".join(parts) + escape(text[done:].rstrip())), "ssml", accentor)
