"""Stress marks for Russian text.

>>> mark("Дверь заперли на замок.")
'Дверь за́перли на замо́к.'
"""

from collections.abc import Iterable, Iterator
from functools import cache

from udarenie.accentor import Accentor
from udarenie.analysis import Analysis, Candidate
from udarenie.errors import DictionaryError, EncodingError, ModelError, UdarenieError

__all__ = [
    "Accentor",
    "Analysis",
    "Candidate",
    "DictionaryError",
    "EncodingError",
    "ModelError",
    "UdarenieError",
    "analyse",
    "mark",
    "mark_all",
]

_default = cache(Accentor)


def mark(text: str) -> str:
    """The text with U+0301 after each stressed vowel, and with ё. For other options, make an `Accentor`."""
    return _default().mark(text)


def mark_all(texts: Iterable[str]) -> Iterator[str]:
    """Each text as `mark` gives it, but faster. Texts are taken in batches, so it reads ahead."""
    return _default().mark_all(texts)


def analyse(text: str) -> list[Analysis]:
    """Each Russian word, with its offsets, readings, confidence and source."""
    return _default().analyse(text)
