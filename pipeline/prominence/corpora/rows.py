"""What every reader gives."""

from typing import NamedTuple


class Row(NamedTuple):
    sentence: str
    """Any name. A sentence's rows follow one another."""
    word: str
    """Perhaps with punctuation, or just punctuation."""
    votes: int
    readers: int | None = None
    strength: float | None = None
    pos: str | None = None
