"""Putting marks and ё into a token, in the way that the user's options ask."""

from collections.abc import Sequence
from dataclasses import dataclass

from udarenie.errors import UdarenieError
from udarenie.text.letters import count_vowels
from udarenie.text.tokens import DIAERESIS, NOTATIONS, NotationName
from udarenie.words.word import NOWHERE, Stress, Word

_DOTTED = {"е": "ё", "Е": "Ё"}


@dataclass(frozen=True)
class Style:
    """The options of `Accentor` that decide which marks are written, and how."""

    notation: NotationName = "acute"
    yo: bool = True
    secondary: bool = False
    monosyllables: bool = False
    homographs_only: bool = False
    min_confidence: float = 0.0

    def __post_init__(self) -> None:
        if self.notation not in NOTATIONS:
            raise UdarenieError(f"the notation is {self.notation!r}, and not one of {', '.join(NOTATIONS)}")
        if not 0 <= self.min_confidence <= 1:
            raise UdarenieError(f"the least confidence is {self.min_confidence}, and not from 0 to 1")

    def write(self, token: str, words: Sequence[Word]) -> str:
        """The token with its marks and ё. Each of its words gets its first reading."""
        return "".join(self.write_characters(token, words))

    def write_characters(self, token: str, words: Sequence[Word]) -> list[str]:
        """The same, as a string for each of the token's characters, so that offsets hold: ["р", "у", "к", "а́"]."""
        characters = list(token)
        for word in words:
            if word.source == "dictionary" and word.spelling.marks and not _overrule(characters, word):
                continue
            if word.stresses and word.source != "text" and word.confidence >= self.min_confidence:
                self._write(characters, word, word.stresses[0])
        return characters

    def _write(self, characters: list[str], word: Word, stress: Stress) -> None:
        spelling = word.spelling
        if self.yo:
            for letter in stress.yo:
                if spelling.letters[letter] == "е":
                    place = spelling.places[letter]
                    characters[place] = _DOTTED.get(characters[place], characters[place])
        if self.homographs_only and not (word.entry.homograph or word.leads or word.source == "dictionary"):
            return
        main, secondary, _ = NOTATIONS[self.notation]
        taken = spelling.marks and any(mark.letter == stress.main and characters[mark.place] for mark in spelling.marks)
        if (word.entry.syllables > 1 or self.monosyllables or word.leads) and not taken:
            self._mark(characters, word, stress.main, main, shown_by_yo=stress.yo[-1:] == (stress.main,))
        if stress.secondary != NOWHERE and (not spelling.marks or word.source == "dictionary"):
            if _in_a_word_of_its_own(spelling.letters, stress):
                self._mark(characters, word, stress.secondary, main, shown_by_yo=True)
            elif self.secondary:
                self._mark(characters, word, stress.secondary, secondary, shown_by_yo=True)

    def _mark(self, characters: list[str], word: Word, letter: int, mark: str, shown_by_yo: bool) -> None:
        """Mark one vowel. The acute notation leaves an ё unmarked if its dots alone show the stress."""
        place = word.spelling.places[letter]
        if NOTATIONS[self.notation].before:
            characters[place] = mark + characters[place]
        elif word.spelling.letters[letter] != "ё" and characters[place] not in "ёЁ":
            characters[place] += mark
        elif self.notation != "acute" or not shown_by_yo:
            characters[place + (characters[place + 1 : place + 2] == [DIAERESIS])] += mark


def _overrule(characters: list[str], word: Word) -> bool:
    """Take off the text's marks if the user's dictionary says otherwise. An á, typed as one letter, has to stay."""
    spelling = word.spelling
    agrees = word.stresses and word.stresses[0].main in spelling.stressed()
    if agrees or any(mark.place in spelling.places for mark in spelling.marks):
        return False
    for mark in spelling.marks:
        characters[mark.place] = ""
    return True


def _in_a_word_of_its_own(letters: str, stress: Stress) -> bool:
    """Both halves of дива́н-крова́ть get a main mark."""
    part = letters.count("-", 0, stress.secondary)
    return part != letters.count("-", 0, stress.main) and count_vowels(letters.split("-")[part]) > 1
