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
    chosen: str
    others: tuple[str, ...]
    capital: bool


def count(words: Iterable[Analysis]) -> Counter[Doubt]:
    return Counter(
        Doubt(readings[0], tuple(readings[1:]), next(filter(str.isalpha, word.text)).isupper())
        for word in words
        if (readings := [reading.word for reading in word.readings])
    )


def as_dictionary(doubts: Counter[Doubt], earlier: str = "") -> str:
    """An entry for each spelling, the commonest first, with the reading that it got most often.

    An `earlier` list may have been mended, so it stays as it is, and only the spellings that it lacks are added.
    """
    listed = {drop_yo(strip_marks(normalise(entry))) for entry in _ENTRY.findall(earlier)}
    spellings = defaultdict(list)
    for doubt, times in sorted(doubts.items(), key=lambda pair: (-pair[1], pair[0])):
        spellings[drop_yo(strip_marks(doubt.chosen)), doubt.capital].append((doubt, times))
    totals = {key: sum(times for _, times in uses) for key, uses in spellings.items()}
    lines = []
    for key in sorted((key for key in totals if key[0] not in listed), key=lambda key: (-totals[key], key)):
        readings = dict.fromkeys(word for doubt, _ in spellings[key] for word in (doubt.chosen, *doubt.others))
        first, *others = (_shown(word, capital=key[1]) for word in readings)
        lines.append(f"# {first}  # {totals[key]}, or {', '.join(others)}" if others else f"{first}  # {totals[key]}")
    end = "\r\n" if "\r\n" in earlier else "\n"
    start = earlier + end * (not earlier.endswith("\n")) if earlier.strip() else _HEADER
    return start + "".join(line + end for line in lines)


def _shown(word: str, capital: bool) -> str:
    plain = word.replace("ё" + ACUTE, "ё") if word.count("ё") == 1 else word
    return plain.capitalize() if capital else plain
