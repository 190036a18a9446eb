"""The Russian alphabet, in the classes that syllables and stress depend on."""

import re

ALPHABET = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
VOWELS = "аеёиоуыэюя"
SONORANTS = "йлмнр"
OBSTRUENTS = "бвгджзпфктшсхцчщ"
SIGNS = "ъь"

VOWEL = f"[{VOWELS}]"
CONSONANT = f"[{SONORANTS.replace('й', '')}{OBSTRUENTS}]"
"""For use in patterns: one lower-case vowel, and one consonant other than the semivowel й."""

WORD = re.compile("[а-яё]+(?:-[а-яё]+)*")
"""One lower-case word, perhaps hyphenated."""

_VOWEL = re.compile(VOWEL)


def count_vowels(word: str) -> int:
    """Count the vowels of a lower-case word, which is also its number of syllables."""
    return len(_VOWEL.findall(word))


def vowel_places(word: str) -> list[int]:
    """The indices of a lower-case word's vowels: 1 and 3 in «рука»."""
    return [found.start() for found in _VOWEL.finditer(word)]


def drop_yo(word: str) -> str:
    """Spell a lower-case word as most print does, with е for ё."""
    return word.replace("ё", "е")
