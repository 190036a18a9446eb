"""Syllable division by the six rules of Bartenyev (2021)."""

import re

from udarenie.text.letters import OBSTRUENTS, SIGNS, SONORANTS, VOWEL, VOWELS, count_vowels

# Consonants between two vowels open the next syllable (зве-зда, до-бро, ко-рма), except that
# a syllable keeps everything up to the last of these:
_CLOSER = "|".join(
    [
        f"[{SONORANTS}](?=[{OBSTRUENTS}])",  # пар-та
        "й",  # лей-ка
        f"[{SIGNS}]",  # боль-но
    ]
)
# A hyphen opens the next syllable, with all that follows it: те·мно·-о·ран·жев.
_SYLLABLE = re.compile(f"[^{VOWELS}]*{VOWEL}(?:[^{VOWELS}]*$|[^{VOWELS}-]*(?:{_CLOSER})|)")


def syllabify(word: str) -> list[str]:
    """Divide a lower-case word into syllables of one vowel each. A word with no vowel has none."""
    return _SYLLABLE.findall(word) if count_vowels(word) else []  # The pattern would retry at every letter.
