"""Stress written as a capital vowel: авАрия."""

import re
import unicodedata
from functools import partial

from pipeline.sources.entries import Normaliser
from udarenie.text.letters import VOWELS, count_vowels
from udarenie.text.notation import ACUTE, has_mark, normalise

_CAPITAL_VOWELS = VOWELS.upper()
_WORD = re.compile("[а-яёА-ЯЁ'+`\u0300\u0301]+(?:[-‐‑][а-яёА-ЯЁ'+`\u0300\u0301]+)*")
_INNER_CAPITAL_VOWEL = re.compile(f"[а-яё][{_CAPITAL_VOWELS}]|[А-ЯЁ][{_CAPITAL_VOWELS}][а-яё]")
_LEAST_SHARE_OF_LINES = 0.1
_VOWEL_INITIALS_PER_NAME = 5
"""One word in five begins with a vowel. With this many like Омут for each like Москва, about 5% of them are names."""


def has_stress_capital(text: str) -> bool:
    """Whether a capital vowel stands where spelling would not put one: авАрия or МОре, but not Омут or МОРЕ."""
    return bool(_INNER_CAPITAL_VOWEL.search(text))


def uses_capitals(lines: list[str]) -> bool:
    """Whether capitals are the file's way to write stress, and not the spelling of a few words such as КамАЗ."""
    with_capitals = sum(map(has_stress_capital, lines))
    words = [word for line in lines for word in _WORD.findall(line)] if with_capitals else []
    outnumber_marks = sum(map(has_stress_capital, words)) > sum(has_mark(normalise(word)) for word in words)
    return outnumber_marks and with_capitals > _LEAST_SHARE_OF_LINES * len(lines)


def capitals_normaliser(forms: list[str]) -> Normaliser:
    """A function that turns авАрия into ава́рия, for the file that these forms are a sample of.

    If a word's only capital is its first letter, as in Омут, that is its stress, unless the file often leaves
    capitalised words unstressed. Where Москва is written so, Авария need not mean а́вария.
    """
    words = [word for text in forms for word in _WORD.findall(text)]
    capitalised = [word for word in words if word.istitle() and count_vowels(word.lower()) > 1 and "ё" not in word]
    on_vowel = sum(word[0] in _CAPITAL_VOWELS for word in capitalised)
    initial_is_stress = on_vowel >= _VOWEL_INITIALS_PER_NAME * (len(capitalised) - on_vowel)
    return partial(_mark_text, initial_is_stress=initial_is_stress)


def _mark_text(text: str, initial_is_stress: bool) -> str:
    composed = unicodedata.normalize("NFC", text)
    return normalise(_WORD.sub(lambda found: _mark_word(found[0], initial_is_stress), composed))


def _mark_word(word: str, initial_is_stress: bool) -> str:
    if has_mark(word.lower()):
        return word
    capitals = [at for at, letter in enumerate(word) if letter.isupper()]
    # Each part of a name has its own capital: Алма-АтА.
    initials = [at for at in capitals if at == 0 or (word[0].isupper() and not word[at - 1].isalpha())]
    stressed = set(capitals).difference(initials)
    if any(word[at] not in _CAPITAL_VOWELS for at in stressed):  # ОКНО or КамАЗ
        return word
    if not stressed and initials == [0] and word[0] in _CAPITAL_VOWELS and "ё" not in word:
        stressed = {0} if initial_is_stress or count_vowels(word.lower()) == 1 else set()
    return "".join(letter + ACUTE if at in stressed else letter for at, letter in enumerate(word))
