"""A letter, an ending or a shortened word is not the word that it looks like: 3-е, мед. институт, фон дер Берг."""

import re

from udarenie.text.spelling import Spelling
from udarenie.words.word import Word

_ENDINGS = re.compile("[ьнт]?(?:[ое](?:го|му|[еюймх])|[аяую][яю]|[ыи](?:ми|[еймх])|[ая]ми)").fullmatch
_NUMBER_OR_LATIN = re.compile("[0-9A-Za-z]").match

NAME_PARTICLE = "дер"
"""Фон дер Берг, and дер. for деревня, are far commoner than the verb дёр."""

_NO_WORDS = """авиац акад амер анат архит биол воен вост географ геогр геол геом диал европ ежедн желт зоол иностр
    итал коэф науч неодуш осет отеч офиц пер перев перем перен переч полит соотв тверд темн теор тепл тер тяж устар учеб
    экон"""
_ALWAYS_SHORTENED = frozenset(_NO_WORDS.split())
"""Before a full stop, these are seldom or never whole words."""
SHORTENED = _ALWAYS_SHORTENED | frozenset("вел жен лен мед нем пес сел стер тек чел черн чет".split())
"""The rest may as well end a sentence: «Медведь любит мед.»"""
_BEFORE_PRONOUN = frozenset("в о на при по".split())
"""After any other word, нем. is немецкий."""
_STOP = re.compile(r"\.(?!\.)").match
_STOP_IN_SENTENCE = re.compile(r"\.[,;:)\]/]").match
_STOP_AND_SPACE = re.compile(r"\.-?[^\S\n]*").fullmatch
_ENDS_IN_CONSONANT = re.compile("[а-я]+[бвгджзклмнпрстфхцчшщ]").fullmatch


def is_fragment(token: str, spelling: Spelling) -> bool:
    """Whether the token itself shows that: by a single letter, an ending after a number, or a particle of a name."""
    letters = spelling.letters
    if len(letters) == 1:
        return letters != "я"
    if letters == NAME_PARTICLE or (letters == "тер" and token[spelling.end + 1 : spelling.end + 2].isupper()):
        return True
    return spelling.start > 1 and bool(_NUMBER_OR_LATIN(token, spelling.start - 2) and _ENDINGS(letters))


def may_be_shortened(token: str, word: Word) -> bool:
    if word.source == "guesser":
        return bool(_ENDS_IN_CONSONANT(token)) or word.spelling.letters in SHORTENED
    return word.spelling.letters in SHORTENED and word.source not in ("text", "dictionary")


def is_shortened(previous: str, token: str, gap: str, following: str) -> bool:
    """For a token that may be shortened, whether the gap after it and its neighbours show that it is."""
    if not _STOP(gap):
        return False
    letters = token.lower()
    if letters in _ALWAYS_SHORTENED or (letters == "нем" and previous.lower() not in _BEFORE_PRONOUN):
        return True
    following = following.lstrip("+`")
    starts_sentence = following[:1].isupper() and not following[1:2].isupper() and not token.istitle()
    return bool(_STOP_IN_SENTENCE(gap) or (_STOP_AND_SPACE(gap) and following[:1].isalpha() and not starts_sentence))
