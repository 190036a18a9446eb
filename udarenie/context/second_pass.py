"""How a slower model can take a second look at the homographs that the context model is unsure of."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Question(NamedTuple):
    """A homograph in its sentence. The examples are for «Вот, замок!»."""

    words: tuple[str, ...]
    """("Вот", "замок"). They have no stress marks and no ё, so that a marked text reads as the plain one did.

    The sentence may begin on an earlier line, but stops at the end of the homograph's own, so that a filter can answer
    each line as it arrives. Of a very long sentence, only the words near the homograph are given.
    """
    gaps: tuple[str, ...]
    """The spaces and punctuation after each word: (", ", "!")."""
    place: int
    """Which of the words is the homograph: 1."""
    readings: tuple[str, ...]
    """The readings that it may have here, spelt as `Candidate.word` is: ("за́мок", "замо́к")."""
    chances: tuple[float, ...]
    """What the first pass gives to each reading: (0.6, 0.4)."""


class SecondPass(Protocol):
    """A `Model` may have one. Threads that share the model call it at the same time."""

    threshold: float
    """It is asked about a homograph only if the first pass gives no reading this chance."""

    def weigh(self, questions: Sequence[Question]) -> Sequence[Sequence[float]]:
        """For each question, the new chance of each of its readings. They must add up to 1."""
