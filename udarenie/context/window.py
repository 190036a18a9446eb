"""The words around a word. The model sees back over a line's end but never ahead, so a filter can answer each line."""

from typing import NamedTuple

import numpy as np

from udarenie.context.codes import CAPITAL, Codes

NEAR = 4
REACH = 10
"""Words on each side that are seen in their places, and that are seen as a bag. A text needs this much padding."""

_OFFSETS = np.delete(np.arange(-REACH, REACH + 1), REACH)
NEAREST = slice(REACH - NEAR, REACH + NEAR)
_INNER_GAPS = np.arange(1 - NEAR, NEAR + 1)
CUES = 1500
_SIDES = np.array([0, CUES])
_AHEAD = _INNER_GAPS > 0


class Window(NamedTuple):
    """A row for each word. What is out of sight is 0."""

    lexemes: np.ndarray
    shapes: np.ndarray
    """Of the nearest words."""
    punctuation: np.ndarray
    """For each of the nearest words, on the side of it that faces the middle."""


def look_around(codes: Codes, lines: np.ndarray, places: np.ndarray) -> Window:
    """`lines` numbers each token's line."""
    column, line = places[:, None], lines[places, None]
    around = column + _OFFSETS
    around *= lines[around] <= line  # The first token and the first gap are padding.
    gaps = column + _INNER_GAPS
    gaps *= lines[gaps - 1] <= line
    punctuation = np.where(_AHEAD, codes.gaps["head"][gaps], codes.gaps["whole"][gaps])
    return Window(codes.tokens["lexeme"][around], codes.tokens["shape"][around[:, NEAREST]], punctuation)


def cues(window: Window) -> np.ndarray:
    """The words on either side, if they are common and no punctuation stands between, as rows of one table."""
    beside = window.lexemes[:, REACH - 1 : REACH + 1]
    return beside * ((beside < CUES) & (window.punctuation[:, NEAR - 1 : NEAR + 1] == 0)) + _SIDES


def number_lines(codes: Codes) -> np.ndarray:
    return codes.gaps["newline"].cumsum(dtype=np.int32)


def cases(codes: Codes, places: np.ndarray) -> np.ndarray:
    case = codes.tokens["case"][places]
    return case + (case == CAPITAL) * codes.gaps["opens"][places]
