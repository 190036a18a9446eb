"""What the library tells of a word."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from udarenie.text.letters import drop_yo, vowel_places
from udarenie.text.notation import ACUTE, GRAVE
from udarenie.words.word import Source, Stress, Word

SURE = 0.9
"""A homograph is doubtful if its chosen reading is less likely than this."""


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


def is_doubtful(word: Word) -> bool:
    """Whether the user should check it: it was guessed, it may be an unknown name, or no reading of it is sure."""
    return word.source == "guesser" or word.confidence < SURE


def describe(word: Word, token: str, characters: list[str], offset: int, chances: Sequence[float] | None) -> Analysis:
    """The analysis of one word of a token.

    Args:
        word: The word, with its reading chosen.
        token: The token as it was typed.
        characters: The token as `Style.write_characters` marks it.
        offset: Where the token starts in the text.
        chances: If the token has a homograph, the chance of each of its readings, in the lexicon's order.
    """
    letters, start, end, _, _ = word.spelling
    weighed = [(stress, word.confidence) for stress in word.stresses]
    if word.source == "context" and chances:
        weighed = sorted(zip(word.entry.stresses, chances, strict=False), key=itemgetter(1), reverse=True)
    readings = tuple(candidate(letters, stress, chance) for stress, chance in weighed if chance)
    marked = "".join(characters[start:end])
    return Analysis(
        offset + start, offset + end, token[start:end], marked, readings, round(word.confidence, 4), word.source
    )


def candidate(letters: str, stress: Stress, chance: float) -> Candidate:
    """One reading of a lower-case word, spelt out with its marks."""
    marks = {stress.secondary: GRAVE, stress.main: ACUTE}
    spelt = "".join(
        ("ё" if at in stress.yo else letter) + marks.get(at, "") for at, letter in enumerate(drop_yo(letters))
    )
    vowels = vowel_places(letters)
    main = bisect_right(vowels, stress.main)  # The vowels up to that letter, and so 0 for NOWHERE.
    secondary = bisect_right(vowels, stress.secondary)
    return Candidate(spelt, main, secondary, round(chance, 4))
