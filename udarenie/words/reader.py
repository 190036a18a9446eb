"""What a token's words can be, before any context is seen."""

from collections.abc import Callable

from udarenie.guesser.guesser import Guesser
from udarenie.text.spelling import Spelling, spell, spell_parts
from udarenie.text.tokens import NotationName
from udarenie.words.clitics import CLITICS, PARTICLES, PROCLITICS
from udarenie.words.derived import as_first_half, in_old_spelling, negated
from udarenie.words.dictionary import Dictionary, Pattern
from udarenie.words.fragments import is_fragment
from udarenie.words.guessing import guess
from udarenie.words.joints import Joints
from udarenie.words.lexicon import Lexicon
from udarenie.words.word import NOWHERE, Stress, Word, yo_places

_INITIALS = 4
"""Capitals that the lexicon lacks are taken for an abbreviation, up to this many."""


class Reader:
    def __init__(
        self,
        lexicon: Lexicon,
        dictionary: Dictionary,
        notation: NotationName = "acute",
        guesser: Callable[[], Guesser] | None = None,
    ) -> None:
        self._lexicon, self._guesser = lexicon, guesser
        self.joints = Joints(notation, lexicon.known, self._guess_alone)
        self._dictionary = dictionary if dictionary else None

    def read(self, token: str) -> list[Word]:
        """A hyphenated token that is not known whole is read part by part. Unknown words are left for `guess`."""
        token = token if token.isalpha() else self.joints.respell(token)
        if spelling := spell(token):
            word = self._settle(token, self._look_up(token, spelling))
            if "-" not in spelling.letters or word.entry.stresses or word.source == "dictionary":
                return [word]
        words = [self._settle(token, self._look_up(token, part)) for part in spell_parts(token)]
        for at, word in enumerate(words[:-1]):
            if word.source in ("lexicon", "guesser"):
                words[at] = as_first_half(word, words[-1], self._lexicon) or word
        return words

    def _look_up(self, token: str, spelling: Spelling) -> Word:
        word = self._lexicon.look_up(spelling, in_capitals=token[spelling.start : spelling.end].isupper())
        return word if word.stresses else in_old_spelling(word, self._lexicon)

    def _guess_alone(self, token: str) -> int:
        words = self.read(token)
        if self._guesser:
            guess([(token, words)], self._guesser(), self._lexicon)
        return words[0].stresses[0].main if words and words[0].stresses else NOWHERE

    def _settle(self, token: str, word: Word) -> Word:
        """The user's dictionary, then marks in the text, then the lexicon."""
        spelling = word.spelling
        letters = spelling.letters
        if self._dictionary:
            for pattern in self._dictionary.words(letters):
                if matches(pattern, token, word):
                    return as_listed(word, pattern)
        if spelling.marks and (stressed := spelling.stressed()):
            return _as_written(word, stressed)
        if letters in CLITICS or (spelling.start and letters in PARTICLES) or is_fragment(token, spelling):
            return word.settled("rule")
        if "ё" in letters:
            written = set(yo_places(letters))
            fitting = tuple(stress for stress in word.stresses if written.issubset(stress.yo))
            word = (
                word.settled("lexicon", *fitting, confidence=1 / len(fitting)) if fitting else word.settled("guesser")
            )
        return word if word.stresses else negated(word, self._lexicon) or _without_guessing(token, word)


def matches(pattern: Pattern, token: str, word: Word) -> bool:
    return pattern.matches(word.spelling.letters, token[word.spelling.places[0]].isupper())


def as_listed(word: Word, pattern: Pattern) -> Word:
    return word.settled("dictionary", pattern.stress) if pattern.stress else word


def _as_written(word: Word, stressed: list[int]) -> Word:
    letters = word.spelling.letters
    others = [mark.letter for mark in word.spelling.marks if mark.letter != stressed[-1]]
    stress = Stress(stressed[-1], others[0] if others else NOWHERE, yo_places(letters))
    return word.settled("text", stress)._replace(leads=letters in PROCLITICS)


def _without_guessing(token: str, word: Word) -> Word:
    vowels, typed = word.spelling.vowels(), word.spelling.typed(token)
    if len(vowels) == 1 and not typed.isupper():
        return word.settled("rule", Stress(vowels[0], yo=yo_places(word.spelling.letters)))
    return word.settled("rule") if len(vowels) < 2 or (typed.isupper() and len(typed) <= _INITIALS) else word
