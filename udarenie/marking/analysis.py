"""What the library tells of a word."""

from collections.abc import Sequence
from typing import NamedTuple

from udarenie.text.letters import drop_yo
from udarenie.text.notation import ACUTE, GRAVE
from udarenie.text.spelling import vowel_places
from udarenie.words.word import NOWHERE, Source, Stress, Word


class Candidate(NamedTuple):
    """One reading. Syllables count from 1."""

    word: str
    """In lower case, with ё, U+0301 on the main stress and U+0300 on the secondary one."""
    main: int
    secondary: int
    """0 if there is none."""
    probability: float


class Analysis(NamedTuple):
    start: int
    end: int
    """Offsets into the text, in code points."""
    text: str
    marked: str
    """As `mark` writes it."""
    readings: tuple[Candidate, ...]
    """The chosen one first; none for an unstressed word."""
    confidence: float
    source: Source


def describe(word: Word, token: str, cells: list[str], offset: int, chances: Sequence[float] | None) -> Analysis:
    letters, start, end, *_ = word.spelling
    odds = [(stress, word.confidence) for stress in word.stresses]
    if word.source == "context" and chances:
        odds = sorted(zip(word.entry.stresses, chances, strict=False), key=lambda pair: -pair[1])
    readings = tuple(candidate(letters, stress, chance) for stress, chance in odds if chance)
    marked = "".join(cells[start:end])
    return Analysis(
        offset + start, offset + end, token[start:end], marked, readings, round(word.confidence, 4), word.source
    )


def candidate(letters: str, stress: Stress, chance: float) -> Candidate:
    marks = {stress.secondary: GRAVE, stress.main: ACUTE}
    spelt = "".join(
        ("ё" if at in stress.yo else letter) + marks.get(at, "") for at, letter in enumerate(drop_yo(letters))
    )
    vowels = vowel_places(letters)
    main, secondary = (0 if at == NOWHERE else sum(vowel <= at for vowel in vowels) for at in stress[:2])
    return Candidate(spelt, main, secondary, round(chance, 4))
