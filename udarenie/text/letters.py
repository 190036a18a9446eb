"""The Russian alphabet, in the classes that syllables and stress depend on."""

import re

ALPHABET = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
VOWELS = "аеёиоуыэюя"
SONORANTS = "йлмнр"
OBSTRUENTS = "бвгджзпфктшсхцчщ"
SIGNS = "ъь"

WORD = re.compile("[а-яё]+(?:-[а-яё]+)*")
"""One lower-case word, perhaps hyphenated."""

_VOWEL = re.compile(f"[{VOWELS}]")


def count_vowels(word: str) -> int:
    """Count the vowels of a lower-case word, which is also its number of syllables."""
    return len(_VOWEL.findall(word))


def drop_yo(word: str) -> str:
    """Spell a lower-case word as most print does, with е for ё."""
    return word.replace("ё", "е")
