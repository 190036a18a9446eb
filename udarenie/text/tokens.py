"""Splitting text into tokens and the gaps between them."""

import re
from typing import Literal, NamedTuple

from udarenie.text.addresses import find_addresses
from udarenie.text.letters import VOWELS
from udarenie.text.notation import ACUTE, GRAVE
from udarenie.text.quotes import find_closing_quotes

NotationName = Literal["acute", "plus", "apostrophe"]


class Marks(NamedTuple):
    main: str
    secondary: str
    before: bool = False
    """Whether they stand before their vowel."""


NOTATIONS: dict[str, Marks] = {
    "acute": Marks(ACUTE, GRAVE),
    "plus": Marks("+", "`", True),
    "apostrophe": Marks("'", "`"),
}
HYPHENS = "-‐‑"
SOFT_HYPHEN = "\u00ad"
WORD_BREAKS = (*HYPHENS, SOFT_HYPHEN)
INVISIBLE = f"{SOFT_HYPHEN}\u200b\u200c\u200d\u2060"
DIAERESIS = "\u0308"
LINE_END = r"[ \t]{0,9}\r?\n[ \t]{0,99}"

_LETTERS = f"0-9A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ\u0300-\u036f{INVISIBLE}"
_LETTER = f"[{_LETTERS}]"
_TYPED_VOWEL = f"[{VOWELS}{VOWELS.upper()}ЀѐЍѝaeoyëAEOYË{DIAERESIS}]"
"""A vowel in either case, or a Latin letter that looks like one."""
_FIRST_LETTER = rf"""[{_LETTERS}+`] (?:
      (?<![+`])
    | (?={_TYPED_VOWEL}) (?: (?<=\+) | (?![^`\n]{{1,200}}`(?!\w)) )            # +окна, but not `окна`
)"""
_JOINT = rf"""(?:
      [{HYPHENS}] (?={_LETTER} | [+`]{_TYPED_VOWEL})                           # кто-то
    | [+`] (?={_TYPED_VOWEL})                                                  # молок+о
    | (?<={_TYPED_VOWEL}) (?: ' | `(?=[{HYPHENS}]?\w) )                        # а`виабензи'н
    | (?: (?<![0-9A-Za-z])[{HYPHENS}] | (?<={SOFT_HYPHEN}) ) (?:
          {LINE_END} (?=[+`]?[а-яё]) (?![аи]\b | \+?и[\u0301']?ли\b)           # моло-⏎дой, but not тепло-⏎и
        | (?<=[А-ЯЁ\u0301'].) {LINE_END} (?=[+`]?[А-ЯЁ][А-ЯЁ\u0301'+])         # МОЛО-⏎ДОЙ
        | {LINE_END} \Z                                                        # The rest may be still to come.
    )
)"""
# Most tokens have no joint, and a glance ahead with an empty alternative costs them less than a star would.
_JOINTS = rf"(?: (?: (?=[{HYPHENS}+'`]) | (?<={SOFT_HYPHEN}) ) (?:{_JOINT} {_LETTER}*)+ | )"
_split = re.compile(f"({_FIRST_LETTER} {_LETTER}* {_JOINTS})", re.VERBOSE).split


def tokenise(text: str) -> list[str]:
    """Gaps and tokens in turn, with a gap at each end.

    A token is an address, or a run of letters, digits and stress marks, perhaps with hyphens: моло-⏎дой is one.
    """
    parts, done = [""], 0
    for start, end in sorted([*find_addresses(text), *((at, at) for at in find_closing_quotes(text))]):
        if start >= done:
            _extend(parts, _split(text[done:start]))
            parts += [text[start:end], ""] if end > start else []
            done = end
    return _extend(parts, _split(text[done:])) if done else _split(text)


def _extend(parts: list[str], more: list[str]) -> list[str]:
    parts[-1] += more[0]
    parts += more[1:]
    return parts
