"""Taking stress marks off."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from udarenie.marking.cache import Cache
from udarenie.marking.passage import Passage
from udarenie.marking.style import Style
from udarenie.model.model import released_model
from udarenie.text.letters import VOWELS
from udarenie.text.notation import ACCENTED_VOWELS, ACUTE, GRAVE, unmarked
from udarenie.text.pieces import Piece, cut
from udarenie.text.spelling import spell_parts
from udarenie.text.tokens import NOTATIONS, NotationName
from udarenie.words.dictionary import Dictionary
from udarenie.words.joints import Joints
from udarenie.words.reader import Reader
from udarenie.words.word import Word

_UNDOTTED = {"ё": "е", "Ё": "Е"}
_NEEDS_JOINTS = re.compile("[\n+']").search
_USUAL = re.compile(f"[А-яЁё]+(?:(?<=[{VOWELS}{VOWELS.upper()}]){ACUTE}[А-яЁё]*)?").fullmatch
"""Russian letters with at most one U+0301, after a vowel."""


class Stripper:
    """Takes U+0301, U+0300 and the notation's own marks off Russian words. It stands in where an `Accentor` would."""

    def __init__(self, notation: NotationName = "acute", yo: bool = True) -> None:
        self._style, self.notation = Style(notation, yo), notation
        marks = (ACUTE, GRAVE, NOTATIONS[notation].main, NOTATIONS[notation].secondary)
        vowels = {typed: unmarked(vowel) for typed, vowel in ACCENTED_VOWELS.items()}
        self._replacements = vowels | dict.fromkeys(marks, "")
        self._tokens = Cache(lambda tokens: list(map(self._strip, tokens)))

    def mark(self, text: str) -> str:
        return "".join(map(self.mark_piece, cut([text], live=False)))

    def mark_all(self, texts: Iterable[str]) -> Iterator[str]:
        return map(self.mark, texts)

    def mark_piece(self, piece: Piece) -> str:
        passage = Passage([Piece(piece.text)], _find)
        return next(passage.rewrite(self._tokens.get_all(passage.tokens)))

    def __reduce__(self) -> tuple[type, tuple[str, bool]]:
        return Stripper, (self._style.notation, self._style.yo)

    @cached_property
    def _joints(self) -> Joints:
        model = released_model()
        return Reader(model.lexicon, Dictionary(), self.notation, lambda: model.guesser).joints

    def _strip(self, token: str) -> str:
        if self._style.yo and _USUAL(token):
            return token.replace(ACUTE, "")
        characters = list(token)
        for spelling in spell_parts(self._joints.respell(token.rstrip()) if _NEEDS_JOINTS(token) else token):
            for mark in spelling.marks:
                characters[mark.place] = self._replacements.get(token[mark.place], token[mark.place])
            for place in () if self._style.yo else spelling.places:
                characters[place] = _UNDOTTED.get(characters[place], characters[place])
        return "".join(characters)


def _find(typed: str) -> Word | None:
    """Most texts never need the lexicon, so it is read only now."""
    return released_model().lexicon.known(typed)
