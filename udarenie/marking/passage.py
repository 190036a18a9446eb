"""Pieces of text in a row, as tokens and gaps, with padding that keeps each out of the others' context."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from udarenie.context.window import REACH
from udarenie.text.pieces import Piece
from udarenie.text.tokens import tokenise
from udarenie.words.languages import find_foreign
from udarenie.words.lexicon import Find

_NO_TOKENS = [""] * REACH
_NO_GAPS = ["\n"] * (REACH - 1)


class Span(NamedTuple):
    """Where one piece lies in a passage."""

    piece: Piece
    parts: list[str]
    """The piece and the text around it, as gaps and tokens in turn: token n is `parts[2 * n + 1]`."""
    offset: int
    """Where their first token is in the passage."""
    own: range
    """Which of their tokens are wholly the piece's own."""
    has_foreign: bool


class Passage:
    """`gaps[n]` stands before `tokens[n]`. A token of another language is empty here, as padding is."""

    def __init__(self, pieces: Iterable[Piece], find: Find) -> None:
        self.tokens, self.gaps = [*_NO_TOKENS], ["\n", *_NO_GAPS]
        self.has_lines = False
        self._spans = []
        for piece in pieces:
            text, before, after = piece
            parts = tokenise(whole := before + text + after)
            offset, foreign = len(self.tokens), list(find_foreign(whole, parts, find))
            tokens_before = _tokens_within(parts, len(before)) if before else 0
            tokens_after = _tokens_within(reversed(parts), len(after)) if after else 0
            own = range(tokens_before, len(parts) // 2 - tokens_after)
            self._spans.append(Span(piece, parts, offset, own, bool(foreign)))
            if len(parts) > 1:
                self.tokens += parts[1::2] + _NO_TOKENS
                self.gaps += ["\n" + parts[0], *parts[2::2], *_NO_GAPS]
                self.has_lines |= "\n" in whole.strip()
            for at in foreign:
                self.tokens[offset + at] = ""

    def rewrite(self, tokens: Sequence[str]) -> Iterator[str]:
        """Each piece, with these in place of its tokens. It can be done once."""
        for piece, parts, offset, own, has_foreign in self._spans:
            places = slice(2 * own.start + 1, 2 * own.stop, 2)
            marked = tokens[offset + own.start : offset + own.stop]
            if has_foreign:
                marked = [new or old for new, old in zip(marked, parts[places], strict=True)]
            parts[places] = marked
            whole = "".join(parts)
            yield whole[len(piece.before) : len(whole) - len(piece.after)]

    def token_starts(self) -> dict[int, int]:
        """Where each token starts in its piece's text, by its place here. Padding and mere context are left out."""
        starts = {}
        for piece, parts, offset, own, _ in self._spans:
            start = sum(map(len, parts[: 2 * own.start + 1])) - len(piece.before)
            for at in own:
                starts[offset + at] = start
                start += len(parts[2 * at + 1]) + len(parts[2 * at + 2])
        return starts


def _tokens_within(parts: Iterable[str], length: int) -> int:
    """How many tokens begin in the first `length` characters."""
    ended = len(list(takewhile(length.__gt__, accumulate(map(len, parts)))))
    return (ended + 1) // 2
