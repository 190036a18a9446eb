"""Splitting text into tokens and the gaps between them."""

import re
from typing import Literal, NamedTuple

from udarenie.letters import VOWELS
from udarenie.notation import ACUTE, GRAVE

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
INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060"
DIAERESIS = "\u0308"

_LETTER = f"[0-9A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ\u0300-\u036f{INVISIBLE}]"
_VOWEL = f"[{VOWELS}{VOWELS.upper()}ЀѐЍѝaeoyëAEOYË{DIAERESIS}]"
_OWN_MARK = {"plus": f"[+`](?={_VOWEL})", "apostrophe": f"(?<={_VOWEL})['`]"}
"""A plus or an apostrophe is a stress mark only in its own notation."""
_ZONES = "рф|рус|ру|бел|укр|срб|мкд|орг|ком|сайт|онлайн|москва|дети|ru|su|com|org|net|info|io"
_ADDRESS = rf"[A-Za-z]{{2,9}}://\S*|www\.\S+|[\w.+%'-]{{1,64}}@[\w.-]+|[\w.-]{{1,64}}\.(?:{_ZONES})\b(?:/\S*)?"
_HINT = re.compile(rf"\.(?:(?<=www\.)|(?:{_ZONES})\b)")
_IS_ADDRESS = re.compile("[@.:]").search


class Tokeniser:
    """A token is a run of letters and digits, perhaps hyphenated, or a whole web or e-mail address."""

    def __init__(self, notation: NotationName) -> None:
        run = f"(?:{_LETTER}|{_OWN_MARK[notation]})+" if notation in _OWN_MARK else f"{_LETTER}+"
        self._word = f"{run}(?:[{HYPHENS}]{run})*"
        self._split = re.compile(f"({self._word})").split

    def split(self, text: str) -> list[str]:
        """Gaps and tokens in turn, with a gap at each end. Looking for addresses is slow, and seldom needed."""
        if "@" in text or "://" in text or _HINT.search(text):
            return re.split(rf"((?=\w)(?:{_ADDRESS})|{self._word})", text)
        return self._split(text)


def is_address(token: str) -> bool:
    return bool(_IS_ADDRESS(token))
