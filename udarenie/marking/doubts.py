"""The words that marking was unsure of, as a dictionary for the user to mend."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from udarenie.marking.analysis import Analysis
from udarenie.text.letters import drop_yo
from udarenie.text.notation import ACUTE, normalise, strip_marks

_HEADER = """\
# Mend the marks that are wrong, and give this file to --dictionary. After each word is its count.
# A word with several readings is commented out, since an entry would settle every use of it.
"""
_ENTRY = re.compile(r"^[\ufeff \t#]*([^\s#]+)[ \t\r]*(?:#|$)", re.MULTILINE)
"""A line of one word, even if it is commented out."""


class Doubt(NamedTuple):
    """One use of a doubtful word. Its readings are spelt as `Candidate.word` is."""

    chosen: str
    others: tuple[str, ...]
    capital: bool


Doubts = Counter[Doubt]


class _Headword(NamedTuple):
    """What one line of the list is about: a spelling without marks or ё, and whether it has a capital."""

    letters: str
    capital: bool


def count_doubts(words: Iterable[Analysis]) -> Doubts:
    doubts = Doubts()
    for word in words:
        if word.readings:
            chosen, *others = (reading.word for reading in word.readings)
            first_letter = next(filter(str.isalpha, word.text))
            doubts[Doubt(chosen, tuple(others), first_letter.isupper())] += 1
    return doubts


def as_dictionary(doubts: Doubts, earlier: str = "") -> str:
    """An entry for each spelling, the commonest first, with the reading that it got most often.

    An `earlier` list may have been mended, so it stays as it is, and only the spellings that it lacks are added.
    """
    listed = {drop_yo(strip_marks(normalise(entry))) for entry in _ENTRY.findall(earlier)}
    totals = Counter[_Headword]()
    readings = defaultdict[_Headword, list[str]](list)
    for doubt in sorted(doubts, key=lambda doubt: (-doubts[doubt], doubt)):
        headword = _Headword(drop_yo(strip_marks(doubt.chosen)), doubt.capital)
        if headword.letters not in listed:
            totals[headword] += doubts[doubt]
            readings[headword] += [doubt.chosen, *doubt.others]

    lines = []
    for headword in sorted(totals, key=lambda headword: (-totals[headword], headword)):
        first, *others = (_shown(reading, headword.capital) for reading in dict.fromkeys(readings[headword]))
        line = f"{first}  # {totals[headword]}"
        lines.append(f"# {line}, or {', '.join(others)}" if others else line)

    line_end = "\r\n" if "\r\n" in earlier else "\n"
    start = earlier if earlier.strip() else _HEADER
    if not start.endswith("\n"):
        start += line_end
    return start + "".join(line + line_end for line in lines)


def _shown(word: str, capital: bool) -> str:
    plain = word.replace("ё" + ACUTE, "ё") if word.count("ё") == 1 else word
    return plain.capitalize() if capital else plain
