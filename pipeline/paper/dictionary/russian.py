"""What knowing Russian tells about a file: whether its words are real, and which are forms of one lemma."""

import re
from functools import lru_cache

from pipeline.sources.morphology import analyser
from udarenie.text.letters import CONSONANT, VOWEL, drop_yo

_UNSPELLABLE = re.compile(
    f"^[ыьъ]|{VOWEL}[ыьъ]|{CONSONANT}й|ъ[^еёюя]|й[ыьъ]|[жшчщ][ыэя]|[гкх]ь|щ[^аеёиуьн]|{CONSONANT}{{6}}"
)
_LONGEST_ENDING = 3


def is_known(word: str) -> bool:
    """Whether OpenCorpora's dictionary has this lower-case word."""
    return analyser().word_is_known(word)


def breaks_spelling(word: str) -> bool:
    """Whether a lower-case word has letters in an order that Russian does not allow, such as ь after a vowel."""
    return bool(_UNSPELLABLE.search(word))


def share_a_lemma(word: str, other: str) -> bool:
    """True of идти and шла, but not of рука and мука, or ручной. Unknown words are judged by how they begin."""
    if is_known(word) and is_known(other):
        return not _lemmas(word).isdisjoint(_lemmas(other))
    stem = max(2, min(len(word), len(other)) - _LONGEST_ENDING)
    return drop_yo(word[:stem]) == drop_yo(other[:stem])


@lru_cache(maxsize=10_000)
def _lemmas(word: str) -> frozenset[str]:
    return frozenset(analyser().normal_forms(word))
