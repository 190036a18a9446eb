"""Stress that depends on the next words: the dictionary's phrases, clitics that take the stress, shortened words."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from udarenie.context.codes import ALWAYS, BEFORE_SECOND_WORD, NEVER
from udarenie.marking.passage import Passage
from udarenie.text.letters import drop_yo
from udarenie.words.clitics import ONLY_NEGATED_BEFORE, OTHER_PREPOSITIONS, PROCLITICS
from udarenie.words.dictionary import Dictionary, Phrase
from udarenie.words.fragments import is_shortened, may_be_shortened
from udarenie.words.reader import as_listed, matches
from udarenie.words.word import Word

_SPACE = re.compile(r"[^\S\n]+")
_SHIFT_AND_NEXT_WORD = 4
_LEANING = PROCLITICS | OTHER_PREPOSITIONS


class Phrases:
    """Finds the phrases of the user's `own` dictionary, and those that shift stress onto a clitic: «не́ было»."""

    def __init__(self, own: Dictionary, shifts: Dictionary) -> None:
        self.dictionaries = self._own, self._shifts = own, shifts
        self._longest = max(_SHIFT_AND_NEXT_WORD, own.longest, shifts.longest)
        beginnings = [*own.beginnings(), *shifts.beginnings()]
        self._first_words = {words[0] for words in beginnings if len(words) == 2}
        self._second_words = {words[1] for words in beginnings if len(words) == 2}

    def may_start(self, token: str, word: Word) -> int:
        """When the words after this one need a look: ALWAYS, NEVER, or BEFORE_SECOND_WORD of some phrase."""
        if word.leads or may_be_shortened(token, word):
            return ALWAYS
        return BEFORE_SECOND_WORD if drop_yo(word.spelling.letters) in self._first_words else NEVER

    def may_be_second(self, word: Word) -> bool:
        return drop_yo(word.spelling.letters) in self._second_words

    def find(
        self, starts: Iterable[int], passage: Passage, read: Callable[[list[str]], list[list[Word]]]
    ) -> dict[int, Word]:
        """The words that a phrase changes, by their places. `starts` are the places where one may begin.

        A phrase has only spaces between its words, and each is a whole token. Phrases do not overlap.
        """
        changed: dict[int, Word] = {}
        end_of_last = 0
        for start in starts:
            if start < end_of_last:
                continue
            spaces = list(takewhile(_SPACE.fullmatch, passage.gaps[start + 1 : start + self._longest]))
            tokens = passage.tokens[start : start + 1 + len(spaces)]
            row = [word for (word,) in takewhile(lambda words: len(words) == 1, read(tokens))]
            settled = self._settle(tokens, row) or _as_shortened(passage, start, row[0])
            for at, (new, old) in enumerate(zip(settled, row, strict=False), start):
                if new != old:
                    changed[at] = new
            end_of_last = start + len(settled)
        return changed

    def _settle(self, tokens: Sequence[str], row: list[Word]) -> list[Word]:
        """The words of the phrase that a row of words begins with, as the phrase stresses them, or an empty list."""
        for dictionary in self.dictionaries if len(row) > 1 else ():
            own = dictionary is self._own
            for phrase in dictionary.phrases(row[0].spelling.letters, row[1].spelling.letters):
                words = row[: len(phrase)]
                applies = own or (all(map(_may_lose_stress, words)) and not _is_only_negated(row, len(phrase)))
                if len(phrase) <= len(row) and applies and all(map(matches, phrase, tokens, row)):
                    return _as_phrase(words, phrase, own)
        if row[0].leads and (unstressed := _leaning_on(list(takewhile(_may_lose_stress, row[1:])))):
            return [row[0], *(word.settled("text") for word in unstressed)]
        return []


def _may_lose_stress(word: Word) -> bool:
    """A stress that the text or the user's dictionary gives is never shifted."""
    return word.source not in ("text", "dictionary")


def _is_only_negated(row: list[Word], length: int) -> bool:
    """Whether the word after a phrase of this length shows that its не is a plain negation: «не о чём ином»."""
    letters = [word.spelling.letters for word in row]
    return length == 3 and letters[0] == "не" and not ONLY_NEGATED_BEFORE.isdisjoint(letters[3:4])


def _leaning_on(following: list[Word]) -> list[Word]:
    """The words that give up their stress to the clitic before them: one, or two in не́ у кого."""
    return following[: 2 if following and following[0].spelling.letters in _LEANING else 1]


def _as_phrase(words: list[Word], phrase: Phrase, own: bool) -> list[Word]:
    """A word that the entry leaves unmarked is marked as usual, unless a clitic before it has its stress."""
    words = list(map(as_listed, words, phrase))
    for at, pattern in enumerate(phrase[:-1]):
        if pattern.stress and pattern.letters in PROCLITICS and not phrase[at + 1].stress:
            words[at] = words[at]._replace(leads=True)
            for later, word in enumerate(_leaning_on(words[at + 1 :]), at + 1):
                words[later] = word if phrase[later].stress else word.settled("dictionary")
    return words if own else [word._replace(source="rule") if word.source == "dictionary" else word for word in words]


def _as_shortened(passage: Passage, at: int, word: Word) -> list[Word]:
    """The word without a stress if it is shortened here, as in «мед. институт». Otherwise nothing."""
    previous, token, following = passage.tokens[at - 1 : at + 2]
    shortened = may_be_shortened(token, word) and is_shortened(previous, token, passage.gaps[at + 1], following)
    return [word.settled("rule")] if shortened else []
