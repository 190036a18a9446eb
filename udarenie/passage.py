"""Pieces of text in a row, as tokens and gaps, with padding that keeps each out of the others' context."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from udarenie.context.window import REACH
from udarenie.text.pieces import Piece
from udarenie.text.tokens import Tokeniser

_NO_TOKENS = [""] * REACH
_NO_GAPS = ["\n"] * (REACH - 1)


class Span(NamedTuple):
    piece: Piece
    parts: list[str]
    """The gaps and tokens of the piece and the text around it."""
    offset: int
    """Where their first token is in the passage."""
    own: range
    """Which of their tokens are the piece's own."""


class Passage:
    """`gaps[n]` stands before `tokens[n]`."""

    def __init__(self, pieces: Iterable[Piece], tokeniser: Tokeniser) -> None:
        self.tokens, self.gaps = [*_NO_TOKENS], ["\n", *_NO_GAPS]
        self.has_lines = False
        self._spans = []
        for piece in pieces:
            text, before, after = piece
            parts = tokeniser.split(whole := before + text + after)
            first, last = (len(tokeniser.split(side)) // 2 if side else 0 for side in (before, after))
            self._spans.append(Span(piece, parts, len(self.tokens), range(first, len(parts) // 2 - last)))
            if len(parts) > 1:
                self.tokens += parts[1::2] + _NO_TOKENS
                self.gaps += ["\n" + parts[0], *parts[2::2], *_NO_GAPS]
                self.has_lines |= "\n" in whole.strip()

    def rewrite(self, tokens: Sequence[str]) -> Iterator[str]:
        """Each piece, with these in place of its tokens. It can be done once."""
        for piece, parts, offset, own in self._spans:
            parts[2 * own.start + 1 : 2 * own.stop : 2] = tokens[offset + own.start : offset + own.stop]
            whole = "".join(parts)
            yield whole[len(piece.before) : len(whole) - len(piece.after)]

    def positions(self) -> Iterator[tuple[int, int]]:
        """For each token of the pieces' own, its number and where it starts in its piece."""
        for piece, parts, offset, own in self._spans:
            start = sum(map(len, parts[: 2 * own.start + 1])) - len(piece.before)
            for at in own:
                yield offset + at, start
                start += len(parts[2 * at + 1]) + len(parts[2 * at + 2])
