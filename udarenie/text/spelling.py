"""From a word as it is typed to its letters, keeping the way back."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from udarenie.text.addresses import is_address
from udarenie.text.letters import CONSONANT, VOWELS, WORD, vowel_places
from udarenie.text.notation import ACCENTED_VOWELS, ACUTE, GRAVE
from udarenie.text.tokens import DIAERESIS, HYPHENS, INVISIBLE

MAX_LETTERS = 100

_LOOK_ALIKES = {
    **dict(zip("aceopxykABCEHKMOPTXYëË", "асеорхукавсенкмортхуёё", strict=True)),
    **dict.fromkeys(HYPHENS, "-"),
    **dict(zip("ѣѢіІiѳѲѵѴ", "ееиииффии", strict=True)),  # The old spelling's letters, and the i that is typed for one.
}
_COMPOSED = {("и", "\u0306"): "й", ("е", DIAERESIS): "ё"}
_PLAIN = re.compile(f"[а-яё]{{1,{MAX_LETTERS}}}(?<!ъ)").fullmatch
_CYRILLIC = re.compile("[А-яЁёЀѐЍѝѣѢ]")
_FINAL_HARD_SIGN = re.compile(f"(?i)(?<={CONSONANT})ъ(?=[{HYPHENS}]|$)").match
PART = re.compile(f"[^{HYPHENS}]+")
"""What stands between a token's hyphens."""


class Mark(NamedTuple):
    """A stress mark that the text already has."""

    letter: int
    """Which of the word's letters it stresses."""
    place: int
    """Where it is in the token."""
    main: bool


class Spelling(NamedTuple):
    letters: str
    """In lower case, with ё only where it is written. Old letters become modern ones, and a final ъ is left out."""
    start: int
    end: int
    places: Sequence[int]
    """Where each letter is in the token."""
    marks: tuple[Mark, ...] = ()

    def vowels(self) -> list[int]:
        return vowel_places(self.letters)

    def typed(self, token: str) -> str:
        """The letters as the token has them."""
        return "".join(map(token.__getitem__, self.places))

    def stressed(self) -> list[int]:
        """The letters that bear a written main mark."""
        return [mark.letter for mark in self.marks if mark.main]


def spell(token: str, start: int = 0, end: int | None = None) -> Spelling | None:
    """Read a token or a part of one, if it is a Russian word."""
    text = token[start:end]
    end = start + len(text)
    if _PLAIN(lower := text.lower()):
        return Spelling(lower, start, end, range(start, end))
    if len(text) > 3 * MAX_LETTERS or not all(map(_CYRILLIC.search, PART.findall(text))):
        return None
    spelling = _spell_slowly(token, start, end)
    return spelling if WORD.fullmatch(spelling.letters) and len(spelling.letters) <= MAX_LETTERS else None


def spell_parts(token: str) -> Iterator[Spelling]:
    """The Russian words between a token's hyphens."""
    if len(token) <= 3 * MAX_LETTERS and not is_address(token):
        yield from filter(None, (spell(token, *part.span()) for part in PART.finditer(token)))


def _spell_slowly(token: str, start: int, end: int) -> Spelling:
    letters: list[str] = []
    places, marks = [], []
    for place in range(start, end):
        for sign in ACCENTED_VOWELS.get(token[place], token[place]):
            if sign in f"{ACUTE}{GRAVE}'+`":
                before = sign == "+" or (sign == "`" and not (letters and letters[-1] in VOWELS))
                marks.append(Mark(len(letters) - (not before), place, sign not in (GRAVE, "`")))
            elif letters and (letters[-1], sign) in _COMPOSED:
                letters[-1] = _COMPOSED[letters[-1], sign]
            elif sign not in INVISIBLE and not (sign in "ъЪ" and _FINAL_HARD_SIGN(token, place, end)):
                letters.append(_LOOK_ALIKES.get(sign) or sign.lower())
                places.append(place)
    return Spelling("".join(letters), start, end, places, tuple(marks))
