"""What a token's words can be, before any context is seen."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from udarenie.guesser.encoding import COMMON, NAME, UNTOLD
from udarenie.guesser.guesser import Guesser
from udarenie.text.letters import drop_yo
from udarenie.text.spelling import spell, spell_parts
from udarenie.text.tokens import NotationName
from udarenie.words.clitics import CLITICS, PARTICLES, PROCLITICS
from udarenie.words.dictionary import Dictionary, Pattern
from udarenie.words.fragments import is_fragment
from udarenie.words.joints import Joints
from udarenie.words.lexicon import Lexicon
from udarenie.words.word import NOWHERE, Stress, Word, yo_places

_source = attrgetter("source")
_SURE_OF_YO = 0.85
"""A wrong ё misspells a word, and most unknown words are names, which seldom have it."""
_SHORTEST_NEGATED = 8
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
            word = self._settle(token, self._lexicon.look_up(spelling))
            if "-" not in spelling.letters or word.entry.stresses or word.source == "dictionary":
                return [word]
        return [self._settle(token, self._lexicon.look_up(part)) for part in spell_parts(token)]

    def _guess_alone(self, token: str) -> int:
        words = self.read(token)
        if self._guesser:
            guess([(token, words)], self._guesser())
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
        return word if word.stresses else self._negated(word) or _without_guessing(token, word)

    def _negated(self, word: Word) -> Word | None:
        """Any participle or adverb can take не-, and no dictionary lists them all."""
        letters = word.spelling.letters
        if not letters.startswith("не") or len(letters) < _SHORTEST_NEGATED:
            return None
        known = self._lexicon.look_up(word.spelling._replace(letters=letters[2:])).stresses
        if len(known) != 1:
            return None
        main, secondary, yo = known[0]
        stress = Stress(main + 2, secondary + 2 * (secondary != NOWHERE), tuple(at + 2 for at in yo))
        return word.settled("rule", stress) if set(yo_places(letters)).issubset(stress.yo) else None


def matches(pattern: Pattern, token: str, word: Word) -> bool:
    return pattern.matches(word.spelling.letters, token[word.spelling.places[0]].isupper())


def as_listed(word: Word, pattern: Pattern) -> Word:
    return word.settled("dictionary", pattern.stress) if pattern.stress else word


def needs_guess(words: list[Word]) -> bool:
    return "guesser" in map(_source, words)


def guess(tokens: Sequence[tuple[str, list[Word]]], guesser: Guesser) -> None:
    """Settle, in place and all at once, the words that are left for the guesser."""
    unknown = [
        (token, words, at) for token, words in tokens for at, word in enumerate(words) if word.source == "guesser"
    ]
    kinds = [_kind(_typed(token, words[at])) for token, words, at in unknown]
    spellings = [drop_yo(words[at].spelling.letters) for _, words, at in unknown]
    for (_, words, at), kind, found in zip(unknown, kinds, guesser.guess(spellings, kinds), strict=True):
        spelling = words[at].spelling
        vowels, written = [NOWHERE, *spelling.vowels()], yo_places(spelling.letters)
        yo = tuple(vowels[syllable] for syllable in found.yo if found.confidence >= _SURE_OF_YO)
        if not set(written).issubset(yo):  # It is shown ё only now, so that marking its own output changes nothing.
            (found,), yo = guesser.guess([spelling.letters], [kind]), written
        stress = Stress(vowels[found.main], vowels[found.secondary], yo)
        words[at] = words[at].settled("guesser", stress, confidence=found.confidence)


def _as_written(word: Word, stressed: list[int]) -> Word:
    letters = word.spelling.letters
    others = [mark.letter for mark in word.spelling.marks if mark.letter != stressed[-1]]
    stress = Stress(stressed[-1], others[0] if others else NOWHERE, yo_places(letters))
    return word.settled("text", stress)._replace(leads=letters in PROCLITICS)


def _without_guessing(token: str, word: Word) -> Word:
    vowels, typed = word.spelling.vowels(), _typed(token, word)
    if len(vowels) == 1 and not typed.isupper():
        return word.settled("rule", Stress(vowels[0], yo=yo_places(word.spelling.letters)))
    return word.settled("rule") if len(vowels) < 2 or (typed.isupper() and len(typed) <= _INITIALS) else word


def _typed(token: str, word: Word) -> str:
    return "".join(map(token.__getitem__, word.spelling.places))


def _kind(typed: str) -> int:
    return UNTOLD if typed.isupper() else NAME if typed[0].isupper() else COMMON
