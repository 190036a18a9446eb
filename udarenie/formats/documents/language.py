"""What a document's language tags say about its text."""

import re
from collections.abc import Sequence
from typing import Literal

import numpy as np

Language = Literal["russian", "foreign", "english", "untold"]
"""`english` is what a whole document is called. Templates and converters call everything that."""

_CODE = re.compile(r"\s*([a-z]{2,3})(?:[-_].*)?\s*", re.IGNORECASE).fullmatch
_NO_LANGUAGE = ("und", "mul", "mis", "zxx", "unk", "xx")
_RUSSIAN_LETTER = re.compile("[А-яЁё]")


def language_of(tag: str, whole: bool) -> Language:
    """A tag that is no language's code, such as рус, tells nothing: the letters then decide."""
    code = found[1].lower() if (found := _CODE(tag)) else "und"
    if code in ("ru", "rus"):
        return "russian"
    if code in ("en", "eng") and whole:
        return "english"
    return "untold" if code in _NO_LANGUAGE else "foreign"


def runs_to_mark(text: str, runs: np.ndarray, languages: Sequence[Language]) -> np.ndarray:
    """A document is believed to be English only if at least half of its Russian letters are tagged as Russian."""
    if not {"english", "russian"} <= set(languages):
        return runs
    tagged, english = (np.array(languages) == language for language in ("russian", "english"))
    return runs[~english] if _count_letters(text, runs[tagged]) >= _count_letters(text, runs[english]) else runs


def _count_letters(text: str, runs: np.ndarray) -> int:
    return sum(len(_RUSSIAN_LETTER.findall(text, start, end)) for start, end in runs[:, :2].tolist())
