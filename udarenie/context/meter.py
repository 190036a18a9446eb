"""In verse, the metre tells where a homograph's stress falls."""

import numpy as np

from udarenie.context.codes import Codes

_LONGEST_LINE = 20
_SHORTEST_LINE = 4
_MEMORY = 3
"""How many earlier lines speak for a metre."""
_ON_THE_BEAT = 0.985
_VERSE = -5.0
_RUNS_ON = 2.0
_AS_LONG = 0.7
"""The log odds of each metre against prose, and what an earlier line adds by running on, or by being as long."""
_CHANGE = -1.5
"""The most that an earlier line can say against a metre, since poems mix them."""

_CYCLE = 6
_METRES = [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2)]
"""Trochee, iamb, dactyl, amphibrach and anapaest, as the foot's length and its stressed syllable."""
_ODDS = np.array(
    [
        [_ON_THE_BEAT * foot if at % foot == beat else (1 - _ON_THE_BEAT) * foot / (foot - 1) for foot, beat in _METRES]
        for at in range(_CYCLE)
    ]
)
"""For a place in the line and a metre, how much likelier than in prose a longer word's stress is there."""


def metrical_fit(codes: Codes, lines: np.ndarray, places: np.ndarray, syllables: np.ndarray) -> np.ndarray:
    """The log odds that the metre gives to each word's stress being on each of some syllables, counted from 1.

    They are 0 in prose, and unless the line before is short too.
    """
    sizes, beats = codes.tokens["syllables"].astype(np.int32), codes.tokens["beat"]
    lengths = np.bincount(lines, sizes).astype(np.int32)
    before = sizes.cumsum() - sizes - (lengths.cumsum() - lengths)[lines]
    short = (lengths >= _SHORTEST_LINE) & (lengths <= _LONGEST_LINE)

    sure = np.flatnonzero(short[lines] & (beats > 0) & (sizes > 1))
    counts = np.bincount(
        lines[sure] * _CYCLE + (before[sure] + beats[sure] - 1) % _CYCLE, minlength=len(short) * _CYCLE
    )
    evidence = counts.reshape(-1, _CYCLE) @ np.log(_ODDS)
    runs_on = np.concatenate([codes.gaps["runs_on"][codes.gaps["newline"] > 0], [0]])
    said = np.where(
        short[:, None], np.maximum(evidence + _RUNS_ON * runs_on[:, None], _CHANGE), _CHANGE * (lengths > 0)[:, None]
    )

    line = lines[places]
    earlier = line[:, None] - np.arange(1, _MEMORY + 1)
    alike = (np.abs(lengths[earlier] - lengths[line, None]) <= 1).sum(axis=1, keepdims=True)
    odds = np.exp(_VERSE + _AS_LONG * alike + evidence[line] + said[earlier].sum(axis=1))
    odds *= (short[line] & short[line - 1] & (sizes[places] > 1))[:, None]
    by_place = np.log((1 + odds @ _ODDS.T) / (1 + odds.sum(axis=1, keepdims=True)))
    return np.take_along_axis(by_place, (before[places, None] + syllables - 1) % _CYCLE, axis=1)
