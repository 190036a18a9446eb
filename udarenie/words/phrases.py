"""Stress that depends on the next words: the dictionary's phrases, and clitics that take a word's stress."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from udarenie.passage import Passage
from udarenie.words.clitics import PROCLITICS
from udarenie.words.dictionary import Dictionary, Phrase
from udarenie.words.reader import as_listed, matches
from udarenie.words.word import Word

_SPACE = re.compile(r"[^\S\n]+")


class Phrases:
    def __init__(self, own: Dictionary, shifts: Dictionary) -> None:
        self._own, self._shifts = own, shifts
        self._any = bool(own or shifts)
        self._longest = max(2, own.longest, shifts.longest)

    def may_start(self, word: Word) -> bool:
        return word.leads or (self._any and any(len(phrase) > 1 for _, phrase in self._starting(word)))

    def find(
        self, starts: Iterable[int], passage: Passage, read: Callable[[list[str]], list[list[Word]]]
    ) -> dict[int, Word]:
        """The tokens that a phrase settles otherwise. A phrase has only spaces between its words."""
        found: dict[int, Word] = {}
        free = 0
        for start in starts:
            if start >= free:
                gaps = takewhile(_SPACE.fullmatch, passage.gaps[start + 1 : start + self._longest])
                tokens = passage.tokens[start : start + 1 + len(list(gaps))]
                row = [word for (word,) in takewhile(lambda words: len(words) == 1, read(tokens))]
                settled = self._settle(tokens, row)
                pairs = enumerate(zip(settled, row, strict=False), start)
                found.update((at, new) for at, (new, old) in pairs if new != old)
                free = start + len(settled)
        return found

    def _starting(self, word: Word) -> list[tuple[bool, Phrase]]:
        books = (self._own, self._shifts)
        return [(book is self._own, phrase) for book in books for phrase in book.starting(word.spelling.letters)]

    def _settle(self, tokens: Sequence[str], row: list[Word]) -> list[Word]:
        for own, phrase in self._starting(row[0]):
            words = row[: len(phrase)]
            free = own or all(word.source not in ("text", "dictionary") for word in words)
            if 1 < len(phrase) <= len(row) and free and all(map(matches, phrase, tokens, row)):
                return _as_phrase(words, phrase, own)
        if row[0].leads and len(row) > 1 and row[1].source not in ("text", "dictionary"):
            return [row[0], row[1].settled("text")]
        return []


def _as_phrase(words: list[Word], phrase: Phrase, own: bool) -> list[Word]:
    """A word that the entry leaves unmarked is marked as usual, unless the clitic before it has its stress."""
    words = list(map(as_listed, words, phrase))
    for at, pattern in enumerate(phrase[:-1]):
        if pattern.stress and pattern.letters in PROCLITICS and not phrase[at + 1].stress:
            words[at : at + 2] = words[at]._replace(leads=True), words[at + 1].settled("dictionary")
    return words if own else [word._replace(source="rule") for word in words]
