"""What the context network is trained on."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Window = tuple[np.ndarray, np.ndarray, np.ndarray]
"""The lexemes, shapes and punctuation around some tokens, with a row for each. What is out of sight is 0."""
LookAround = Callable[[np.ndarray, np.ndarray], Window]
"""From every token's line number, and the places of some tokens, to their windows."""


class Tokens(NamedTuple):
    """A value for each token of the texts."""

    spellings: np.ndarray
    """Its row in `Analyses`."""
    labels: np.ndarray
    """A bit for each reading that it may have here, or 0 if that is not known."""
    hiding_rates: np.ndarray
    """How many times it is hidden in one pass over the texts, on average."""
    cases: np.ndarray
    starts_line: np.ndarray
    starts_sentence: np.ndarray


class Analyses(NamedTuple):
    """A row for each spelling, and a column for each of its analyses. An empty slot has tag 0."""

    sense: np.ndarray
    tag: np.ndarray
    reading: np.ndarray
    share: np.ndarray
    name: np.ndarray
    """Whether it is a proper name."""


class Constants(NamedTuple):
    """The library's numbers that training must agree with."""

    near: int
    reach: int
    """How many words on each side are seen in their places, and how many as a bag."""
    rare_lexeme: int
    """The lexeme of a word that has no vector of its own."""
    lower_case: int
    capital: int
    """Two of the values of `Tokens.cases`. Any other tells nothing."""


class Inputs(NamedTuple):
    tokens: Tokens
    analyses: Analyses
    constants: Constants
    table_rows: dict[str, int]
    """The number of vectors in each of the network's tables."""

    @classmethod
    def of(cls, stored: dict[str, dict[str, np.ndarray]]) -> "Inputs":
        constants, table_rows = (
            {name: int(value) for name, value in stored[part].items()} for part in ("constants", "table_rows")
        )
        return cls(Tokens(**stored["tokens"]), Analyses(**stored["analyses"]), Constants(**constants), table_rows)
