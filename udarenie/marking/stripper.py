"""Taking stress marks off."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from udarenie.marking.cache import Memory
from udarenie.marking.passage import Passage
from udarenie.model.model import released_parts
from udarenie.text.notation import ACUTE, GRAVE
from udarenie.text.pieces import Piece, cut
from udarenie.text.spelling import spell_parts
from udarenie.text.tokens import NOTATIONS, NotationName
from udarenie.text.writer import Style
from udarenie.words.dictionary import Dictionary
from udarenie.words.joints import Joints
from udarenie.words.reader import Reader
from udarenie.words.word import Word

_BARE = dict(zip("áéóýÁÉÓÝàèòÀÈÒѐѝЀЍ", "аеоуАЕОУаеоАЕОеиЕИ", strict=True))
"""A vowel and its mark, typed as one letter."""
_UNDOTTED = {"ё": "е", "Ё": "Е"}
_NEEDS_JOINTS = re.compile("[\n+']").search
_USUAL = re.compile("[А-яЁё]+(?:(?<=[аеёиоуыэюяАЕЁИОУЫЭЮЯ])\u0301[А-яЁё]*)?").fullmatch


class Stripper:
    """Takes U+0301, U+0300 and the notation's own marks off Russian words. It stands in where an `Accentor` would."""

    def __init__(self, notation: NotationName = "acute", yo: bool = True) -> None:
        self._style, self.notation = Style(notation, yo), notation
        self._bare = _BARE | dict.fromkeys((ACUTE, GRAVE, NOTATIONS[notation].main, NOTATIONS[notation].secondary), "")
        self._tokens = Memory(lambda tokens: list(map(self._strip, tokens)))

    def mark(self, text: str) -> str:
        return "".join(map(self.mark_piece, cut([text], live=False)))

    def mark_all(self, texts: Iterable[str]) -> Iterator[str]:
        return map(self.mark, texts)

    def mark_piece(self, piece: Piece) -> str:
        passage = Passage([Piece(piece.text)], _find)
        return next(passage.rewrite(self._tokens.recall(passage.tokens)))

    def __reduce__(self) -> tuple[type, tuple[str, bool]]:
        return Stripper, (self._style.notation, self._style.yo)

    @cached_property
    def _joints(self) -> Joints:
        parts = released_parts()
        return Reader(parts.lexicon, Dictionary(), self.notation, lambda: parts.guesser).joints

    def _strip(self, token: str) -> str:
        if self._style.yo and _USUAL(token):
            return token.replace(ACUTE, "")
        cells = list(token)
        for spelling in spell_parts(self._joints.respell(token.rstrip()) if _NEEDS_JOINTS(token) else token):
            for mark in spelling.marks:
                cells[mark.place] = self._bare.get(token[mark.place], token[mark.place])
            for place in () if self._style.yo else spelling.places:
                cells[place] = _UNDOTTED.get(cells[place], cells[place])
        return "".join(cells)


def _find(typed: str) -> Word | None:
    """Most texts never need the lexicon, so it is read only now."""
    return released_parts().lexicon.known(typed)
