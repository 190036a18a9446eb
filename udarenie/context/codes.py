"""What the context model sees of a token and of a gap, as a few numbers.

None of it depends on marks or on ё, but for `allowed`, so a marked text reads as the plain one did.
"""

import re
import struct
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from udarenie.words.clitics import PARTICLES
from udarenie.words.lexicon import FEW, FOREIGN, NUMBER, RARE, UNKNOWN_NAME
from udarenie.words.word import Entry, Word

LOWER, CAPITAL, EITHER = range(3)
"""A word's case. A capital says little in a word of capitals, or at the start of a sentence."""
NEVER, BEFORE_SECOND_WORD, ALWAYS = range(3)
"""When a token may start a phrase. Most that can, such as не, do so only before one of a few second words."""
TOKEN = np.dtype(
    [(name, "<u2") for name in ("lexeme", "shape", "homograph")]
    + [(name, "u1") for name in ("allowed", "case", "syllables", "beat", "starts_phrase", "second_word")]
    + [("may_be_name", "u1")]
)
GAP = np.dtype([(name, "u1") for name in ("whole", "head", "newline", "opens", "runs_on")])
"""Its punctuation, all of it and as far as the end of the line; whether it ends a line; whether a capital after it
is usual; and whether it ends a line in the middle of a sentence."""
NO_TOKEN = bytes(TOKEN.itemsize)
AS_TEXT = "latin-1"
"""The encoding that keeps a code's bytes in a string. Strings are joined several times faster than bytes."""

_COMMONEST = 2000
"""Lexemes are numbered from the commonest."""
_pack_token = struct.Struct("<3H7B").pack
_SIGNS = [",", ".", "!", "?", "…", "-–—―−‒", ":", ";", "\"'«»„“”‘’", "([{", ")]}"]
_SIGN = {sign: number for number, signs in enumerate(_SIGNS, 1) for sign in signs}
PUNCTUATION = (len(_SIGNS) + 1) ** 2
_OPENS = re.compile(r"[\n.!?…:«„“\"(–—]")
_FEW = re.compile(r"[\d-]*(?<!1)[234]").fullmatch
_CLOSES = re.compile("[.!?…:]")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


class Codes(NamedTuple):
    """`gaps[n]` stands before `tokens[n]`."""

    tokens: np.ndarray
    gaps: np.ndarray

    @classmethod
    def join(cls, tokens: Iterable[str], gaps: Iterable[str]) -> "Codes":
        """From the codes of each token and gap, decoded with `AS_TEXT`."""
        return cls(
            np.frombuffer("".join(tokens).encode(AS_TEXT), TOKEN), np.frombuffer("".join(gaps).encode(AS_TEXT), GAP)
        )

    def likely_names(self) -> list[int]:
        """The places of the common words that have a capital where no other word would."""
        return (self.tokens["may_be_name"] > self.gaps["opens"][: len(self.tokens)]).nonzero()[0].tolist()

    def phrase_starts(self) -> list[int]:
        """The places of the tokens that may start a phrase, given the token after each."""
        return (self.tokens["starts_phrase"][:-1] + self.tokens["second_word"][1:] >= ALWAYS).nonzero()[0].tolist()


def head_of(words: Sequence[Word]) -> int:
    """Which of a token's words stands for it: its last homograph, else its last word that is no particle."""
    if len(words) == 1:
        return 0
    return max(
        range(len(words)),
        key=lambda at: (words[at].entry.homograph > 0, words[at].spelling.letters not in PARTICLES, at),
    )


def token_code(token: str, words: Sequence[Word], starts_phrase: int = NEVER, second_word: bool = False) -> bytes:
    if not token:
        return NO_TOKEN
    if not words:
        return _pack_token(
            RARE,
            FEW if _FEW(token) else NUMBER if token[0].isdigit() else FOREIGN,
            0,
            0,
            LOWER,
            0,
            0,
            NEVER,
            False,
            False,
        )
    spelling, entry, lexeme, shape, stresses, source, _, _ = words[head_of(words)]
    case = _case(token[spelling.places[0]], token[spelling.places[-1]])
    if case != LOWER and not entry.stresses:
        shape = UNKNOWN_NAME
    homograph = allowed = 0
    if len(stresses) > 1:
        homograph, allowed = entry.homograph, sum(1 << entry.stresses.index(stress) for stress in stresses)
    syllables, beat = entry.syllables, entry.beat
    if len(words) > 1:
        syllables, beat = min(sum(word.entry.syllables for word in words), 255), 0
    name = len(words) == 1 and source == "lexicon" and _may_be_name(case, entry, lexeme)
    return _pack_token(lexeme, shape, homograph, allowed, case, syllables, beat, starts_phrase, second_word, name)


def plain_code(token: str, entry: Entry, lexeme: int, shape: int) -> bytes:
    """The same, for a token that is just one word with one reading."""
    case = _case(token[0], token[-1])
    name = _may_be_name(case, entry, lexeme)
    return _pack_token(lexeme, shape, 0, 0, case, entry.syllables, entry.beat, NEVER, False, name)


def gap_code(gap: str) -> bytes:
    """A line's end is a space, since verse and wrapped prose run on. A blank line is a full stop."""
    head, newline, _ = gap.partition("\n")
    whole = _punctuation(gap) or _punctuation("." if _BLANK_LINE.search(gap) else "")
    runs_on = bool(newline) and not _CLOSES.search(head)
    return bytes([whole, _punctuation(head), bool(newline), bool(_OPENS.search(gap)), runs_on])


def _may_be_name(case: int, entry: Entry, lexeme: int) -> bool:
    """Whether it would be taken for an unknown name in mid-sentence. The commonest words never are: Вам, Большой."""
    return case == CAPITAL and not entry.name and entry.syllables > 1 and not RARE < lexeme < _COMMONEST


def _case(first: str, last: str) -> int:
    return (EITHER if last.isupper() else CAPITAL) if first.isupper() else LOWER


def _punctuation(gap: str) -> int:
    signs = [_SIGN[sign] for sign in gap.replace("...", "…") if sign in _SIGN]
    return signs[0] * (len(_SIGNS) + 1) + signs[-1] if signs else 0
