"""Signs that a piece of a user's file gives a stress, before it is known how the file writes it."""

import re

from pipeline.paper.dictionary.capitals import has_stress_capital
from udarenie.text.letters import VOWEL, WORD
from udarenie.text.notation import has_mark, normalise, strip_marks

LOST_MARK = re.compile(f"{VOWEL}[?\ufffd]")
"""What is left of U+0301 in a file that was saved in an encoding without it: ава?рия."""
_WHOLE_NUMBER = re.compile("([0-9]{1,9})(?:[.,]0+)?")


def is_stressed(written: str) -> bool:
    """Whether the text has a stress mark, a lost one, or a capital vowel inside a word."""
    text = normalise(written)
    return has_mark(text) or bool(LOST_MARK.search(text)) or has_stress_capital(written)


def is_stressed_word(written: str) -> bool:
    """Whether the text is one stressed Russian word and nothing else."""
    return is_stressed(written) and bool(WORD.fullmatch(plain(written)))


def plain(written: str) -> str:
    """The text in lower case and without stress marks, lost ones included."""
    return strip_marks(normalise(written)).replace("?", "").replace("\ufffd", "")


def whole_number(cell: str) -> int | None:
    """The number in a cell, which a spreadsheet may have saved as 2.0 or 2,0. None if it holds anything else."""
    found = _WHOLE_NUMBER.fullmatch(cell)
    return int(found[1]) if found else None
