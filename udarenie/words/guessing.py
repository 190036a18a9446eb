"""Settling the words that no dictionary has, and the common words that a capital shows to be names."""

import re
from collections.abc import Sequence
from operator import attrgetter

from udarenie.guesser.encoding import COMMON, NAME, UNTOLD
from udarenie.guesser.guesser import Guess, Guesser
from udarenie.text.letters import drop_yo
from udarenie.words.lexicon import RARE, Lexicon
from udarenie.words.names import guess_names
from udarenie.words.word import NOWHERE, Stress, Word, yo_places

_source = attrgetter("source")
_SURE_OF_YO = 0.85
"""A wrong ё misspells a word."""
_NUMERAL = re.compile("(?:тр|четыр)(е)х.{4}").match
_POLITE = re.compile("вами|ваш(?:[аеиу]|е(?:го|му|[ймю])|и(?:[мх]|ми))").fullmatch
_SURE_OF_NAME = 0.8
"""The guesser must be this sure of a name to overrule a rare common word."""
_MAY_BE_NAME = 0.85
"""The confidence of a common word's stress where the word may be a name."""


def needs_guess(words: list[Word]) -> bool:
    return "guesser" in map(_source, words)


def guess(tokens: Sequence[tuple[str, list[Word]]], guesser: Guesser, lexicon: Lexicon) -> None:
    """Settle, in place and all at once, the words that are left for the guesser."""
    unknown = [
        (words, at, _kind(word.spelling.typed(token)))
        for token, words in tokens
        for at, word in enumerate(words)
        if word.source == "guesser"
    ]
    spellings = [drop_yo(words[at].spelling.letters) for words, at, _ in unknown]
    kinds = [kind for _, _, kind in unknown]
    names = [letters for letters, kind in zip(spellings, kinds, strict=True) if kind == NAME]
    as_names = dict(zip(names, guess_names(guesser, names, lexicon.name_stress), strict=True))
    for (words, at, kind), letters, found in zip(unknown, spellings, guesser.guess(spellings, kinds), strict=True):
        if kind == NAME:
            found = as_names[letters]._replace(secondary=found.secondary * (found.main == as_names[letters].main))
        elif found.confidence < _SURE_OF_YO:
            found = found._replace(yo=())
        words[at] = _settled(words[at], found, kind, guesser)


def guess_as_names(words: Sequence[Word], guesser: Guesser, lexicon: Lexicon) -> list[Word]:
    """Common words that have a capital in mid-sentence. Most are still those words (Сове́т), unless they are rare."""
    rare = [word.spelling.letters for word in words if word.lexeme == RARE and "ё" not in word.spelling.letters]
    names = dict(zip(rare, guess_names(guesser, rare, lexicon.name_stress), strict=True))
    settled = []
    for word in words:
        found = names.get(word.spelling.letters)
        if found and found.confidence >= _SURE_OF_NAME and found.main != word.entry.beat:
            settled.append(
                _settled(word, found._replace(confidence=min(found.confidence, _MAY_BE_NAME)), NAME, guesser)
            )
        else:
            settled.append(word if _POLITE(word.spelling.letters) else word._replace(confidence=_MAY_BE_NAME))
    return settled


def _settled(word: Word, found: Guess, kind: int, guesser: Guesser) -> Word:
    letters = word.spelling.letters
    vowels, written = [NOWHERE, *word.spelling.vowels()], yo_places(letters)
    yo = {vowels[syllable] for syllable in found.yo}
    if kind != NAME and (numeral := _NUMERAL(drop_yo(letters))):
        yo.add(numeral.start(1))
    if not yo.issuperset(written):  # It is shown ё only now, so that marking its own output changes nothing.
        (found,), yo = guesser.guess([letters], [kind]), set(written)
    stress = Stress(vowels[found.main], vowels[found.secondary], tuple(sorted(yo)))
    return word.settled("guesser", stress, confidence=found.confidence)


def _kind(typed: str) -> int:
    return UNTOLD if typed.isupper() else NAME if typed[0].isupper() else COMMON
