"""Words that the lexicon lacks, or has in another sense, and that follow from one that it has."""

import re

from udarenie.text.letters import CONSONANT
from udarenie.words.lexicon import Lexicon
from udarenie.words.word import NOWHERE, Stress, Word, yo_places

_SHORTEST_NEGATED = 8
_OLD_SPELLINGS = [
    (re.compile(old), new)
    for old, new in [
        ("^((?:не|по)?(?:бе|во|и|ни|ра|ро|чере|чре))з(?=[кпстфхцчшщ])", r"\1с"),
        ("аго(?=ся$|$)", "ого"),
        ("(?:(?<=[жшчщц])о|я)го(?=ся$|$)", "его"),
        ("(?<=[ыи])я(?=ся$|$)", "е"),
        ("^(од?н)е(?=$|м$|х$|ми$)", r"\1и"),
        ("^(н?е)я$", r"\1е"),
    ]
]
"""Разсказъ, большаго, хорошаго, новыя, однѣ, ея.

Each works on what the last one left. It keeps the word's length, so the places of its letters hold.
"""
_ADJECTIVE = re.compile("..(?:[ыиое](?:[йем]|ми)|[ыи]х|[ое](?:го|му|ю)|ая|яя|ую|юю)$").search
_FIRST_HALF = re.compile(f".+{CONSONANT}[ое]").fullmatch


def in_old_spelling(word: Word, lexicon: Lexicon) -> Word:
    """An unknown word as the lexicon has it since 1918, or else unchanged."""
    letters = word.spelling.letters
    for old, new in _OLD_SPELLINGS:
        letters, changes = old.subn(new, letters)
        if changes and (modern := lexicon.look_up(word.spelling._replace(letters=letters))).stresses:
            return modern
    return word


def negated(word: Word, lexicon: Lexicon) -> Word | None:
    """Any participle or adverb can take не-, and no dictionary lists them all."""
    letters = word.spelling.letters
    if not letters.startswith("не") or len(letters) < _SHORTEST_NEGATED:
        return None
    known = lexicon.look_up(word.spelling._replace(letters=letters[2:])).stresses
    if len(known) != 1:
        return None
    main, secondary, yo = known[0]
    stress = Stress(main + 2, secondary + 2 * (secondary != NOWHERE), tuple(at + 2 for at in yo))
    return word.settled("rule", stress) if set(yo_places(letters)).issubset(stress.yo) else None


def as_first_half(word: Word, last: Word, lexicon: Lexicon) -> Word | None:
    """Before a hyphen and an adjective, темно is the stem of тёмный, and not the adverb темно́."""
    letters = word.spelling.letters
    if not (_FIRST_HALF(letters) and _ADJECTIVE(last.spelling.letters)):
        return None
    for ending in ("ый", "ий"):
        for stress in lexicon.look_up(word.spelling._replace(letters=letters[:-1] + ending)).stresses:
            if stress.main < len(letters) - 1 and set(yo_places(letters)).issubset(stress.yo):
                return word.settled("rule", stress)
    return None
