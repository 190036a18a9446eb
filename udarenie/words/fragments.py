"""A letter, an ending or a shortened word is not the word that it looks like: 3-е, мед. институт, фон дер Берг."""

import re

from udarenie.text.letters import CONSONANT, drop_yo
from udarenie.text.spelling import Spelling
from udarenie.words.word import Word

_ENDINGS = re.compile("[ьнт]?(?:[ое](?:го|му|[еюймх])|[аяую][яю]|[ыи](?:ми|[еймх])|[ая]ми)").fullmatch
_NUMBER_OR_LATIN = re.compile("[0-9A-Za-z]").match

NEVER_WORDS = frozenset({"дер", "пер"})
"""Фон дер Берг, дер. Ивановка and пер. с англ. are far commoner than the verbs дёр and пёр."""

_ALWAYS_SHORTENED = frozenset(
    """авиац акад амер анат архит биол воен вост географ геогр геол геом диал европ ежедн желт зоол иностр итал коэф
    науч неодуш осет отеч офиц перев перем перен переч полит соотв тверд темн теор тепл тер тяж устар учеб
    экон""".split()
)
"""Before a full stop, these are seldom or never whole words."""
SHORTENED = _ALWAYS_SHORTENED | frozenset("вел жен лен мед нем рев сел стер тек чел черн черт чет".split())
"""The rest may as well end a sentence: «Медведь любит мед.»"""
_BEFORE_NAMES = frozenset("Вел Лен Черн".split())
_BEFORE_PRONOUN = frozenset("в о на при по".split())
"""After any other word, нем. is немецкий."""
_MEDICAL = re.compile("(?i)университет|институт|академ|училищ|колледж|центр|осмотр|наук|персонал|работник|карт").match
_OPENS_CHAT = frozenset(
    "я ты он она оно мы вы они это все а и но да нет не ну у в на что как так вот потом теперь".split()
)
"""Chat has no capitals, so these show that a sentence has ended."""
_STOP = re.compile(r"\.(?!\.)").match
_STOP_IN_SENTENCE = re.compile(r"\.[,;:)\]/]").match
_STOP_AND_SPACE = re.compile(r"\.-?[^\S\n]*").fullmatch
_SAME_PHRASE = re.compile(r"\.?[^\S\n]*").fullmatch
_ENDS_IN_CONSONANT = re.compile(f"[а-я]+{CONSONANT}").fullmatch


def is_fragment(token: str, spelling: Spelling) -> bool:
    """Whether the token itself shows that: by a single letter, an ending after a number, or a particle of a name."""
    letters = spelling.letters
    if len(letters) == 1:
        return letters != "я"
    if letters in ("тер", "мед"):  # Тер-Петросян, мед-центр
        following = _letters(token[spelling.end :])
        return following[:1].isupper() if letters == "тер" else bool(_MEDICAL(following))
    is_ending = spelling.start > 1 and _NUMBER_OR_LATIN(token, spelling.start - 2) and _ENDINGS(letters)
    return bool(is_ending) or letters in NEVER_WORDS


def may_be_shortened(token: str, word: Word) -> bool:
    if word.source == "guesser":
        return bool(_ENDS_IN_CONSONANT(token)) or word.spelling.letters in SHORTENED
    return word.spelling.letters in SHORTENED and word.source not in ("text", "dictionary")


def is_shortened(previous: str, token: str, gap: str, following: str) -> bool:
    """For a token that may be shortened, whether the gap after it and its neighbours show that it is."""
    letters, following = token.lower(), _letters(following)
    if letters == "мед" and _SAME_PHRASE(gap) and _MEDICAL(following):
        return True
    if not _STOP(gap):
        return False
    if letters == "нем":
        return _letters(previous).lower() not in _BEFORE_PRONOUN or ("\n" not in gap and following.startswith("яз"))
    if letters in _ALWAYS_SHORTENED or _STOP_IN_SENTENCE(gap):
        return True
    if not _STOP_AND_SPACE(gap) or following[:1].isdigit():
        return letters == "черт" and "\n" not in gap and following[:1].isdigit()  # чертёж 5
    if following.istitle():
        return token in _BEFORE_NAMES
    return bool(following) and drop_yo(following.lower()) not in _OPENS_CHAT


def _letters(token: str) -> str:
    return "".join(filter(str.isalnum, token))
