"""Telling a closing quote from the apostrophe that marks stress: 'я пил молоко' and я пил молоко'."""

import re
from collections.abc import Iterator

from udarenie.text.letters import VOWEL, VOWELS, count_vowels

_OPENING = r"'(?<![^\s(\[«\"—–=:]')(?=[^\s'])"
_QUOTATION = re.compile(rf"{_OPENING}((?:(?!{_OPENING}).){{1,2000}})")
"""From an opening quote up to the next one, or to the end of the line."""
_LAST_OF_WORD = re.compile(r"'(?![\w'-])")
_WORD_BEFORE = re.compile(r"(?<![\w'])[\w']*\Z")
_MARK = re.compile(f"{VOWEL}'").search
_LONGEST_WORD = 40


def find_closing_quotes(text: str) -> Iterator[int]:
    """Of the apostrophes that end a word in a quotation, it is the one that is least like a stress mark."""
    for quotation in _QUOTATION.finditer(text) if "'" in text else ():
        inside = quotation[1]
        if places := [found.start() for found in _LAST_OF_WORD.finditer(inside)]:
            yield quotation.start(1) + min(places, key=lambda place: _likeness_to_mark(inside, place))


def _likeness_to_mark(text: str, place: int) -> int:
    """0 if it follows no vowel or the word has a mark already, 1 after a word of one syllable, and else 2."""
    found = _WORD_BEFORE.search(text[max(0, place - _LONGEST_WORD) : place].lower())
    word = found[0] if found else ""
    if not word.endswith(tuple(VOWELS)) or _MARK(word):
        return 0
    return min(count_vowels(word), 2)
