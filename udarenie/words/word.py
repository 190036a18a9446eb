"""A word of the text, with what is known of its stress."""

from typing import Literal, NamedTuple

from udarenie.text.spelling import Spelling

Source = Literal["dictionary", "text", "lexicon", "context", "guesser", "rule"]
NOWHERE = -1


class Stress(NamedTuple):
    """One reading, as places among the word's letters."""

    main: int
    secondary: int = NOWHERE
    yo: tuple[int, ...] = ()


class Entry(NamedTuple):
    """What the lexicon has for a spelling. Many spellings share one."""

    stresses: tuple[Stress, ...]
    """The commonest first."""
    syllables: int
    homograph: int = 0
    """Its row in the context model, if it has several readings."""
    beat: int = 0
    """The stressed syllable, from 1, if there is only one reading."""
    name: bool = False
    """Whether the spelling is a known name, perhaps among other things."""


class Word(NamedTuple):
    spelling: Spelling
    entry: Entry
    lexeme: int
    shape: int
    """These two are what the context model sees of it: its row among common words, and the tags that it may have."""
    stresses: tuple[Stress, ...]
    """The readings that it may have here; none if it is unstressed."""
    source: Source
    confidence: float = 1.0
    leads: bool = False
    """Whether it is a clitic that has taken the next word's stress."""

    def settled(self, source: Source, *stresses: Stress, confidence: float = 1.0) -> "Word":
        return Word(*self[:4], stresses, source, confidence)


def yo_places(letters: str) -> tuple[int, ...]:
    return tuple(at for at, letter in enumerate(letters) if letter == "ё") if "ё" in letters else ()
