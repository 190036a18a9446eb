"""Taking stress marks off."""

import re
from collections.abc import Iterable, Iterator

from udarenie.memory import Memory
from udarenie.text.pieces import cut
from udarenie.text.spelling import spell_parts
from udarenie.text.tokens import NotationName, Tokeniser
from udarenie.text.writer import Style

_BARE = dict(zip("áéóýÁÉÓÝàèòÀÈÒѐѝЀЍ", "аеоуАЕОУаеоАЕОеиЕИ", strict=True))
"""A vowel and its mark, typed as one letter."""
_UNDOTTED = {"ё": "е", "Ё": "Е"}
_USUAL = re.compile("[А-яЁё]+(?:(?<=[аеёиоуыэюяАЕЁИОУЫЭЮЯ])\u0301[А-яЁё]*)?").fullmatch


class Stripper:
    """Takes U+0301, U+0300 and the notation's own marks off Russian words. It stands in where an `Accentor` would."""

    def __init__(self, notation: NotationName = "acute", yo: bool = True) -> None:
        self._style, self.notation = Style(notation, yo), notation
        self._tokeniser = Tokeniser(notation)
        self._tokens = Memory(lambda tokens: list(map(self._strip, tokens)))

    def mark(self, text: str) -> str:
        return "".join(self.mark_stream([text]))

    def mark_all(self, texts: Iterable[str]) -> Iterator[str]:
        return map(self.mark, texts)

    def mark_stream(self, chunks: Iterable[str]) -> Iterator[str]:
        for piece in cut(chunks):
            parts = self._tokeniser.split(piece.text)
            parts[1::2] = self._tokens.recall(parts[1::2])
            yield "".join(parts)

    def __reduce__(self) -> tuple[type, tuple[str, bool]]:
        return Stripper, (self._style.notation, self._style.yo)

    def _strip(self, token: str) -> str:
        if self._style.yo and _USUAL(token):
            return token.replace("\u0301", "")
        cells = list(token)
        for spelling in spell_parts(token):
            for mark in spelling.marks:
                cells[mark.place] = _BARE.get(token[mark.place], "")
            for place in () if self._style.yo else spelling.places:
                cells[place] = _UNDOTTED.get(cells[place], cells[place])
        return "".join(cells)
