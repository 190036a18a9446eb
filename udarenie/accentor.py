"""The library's interface."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from udarenie.marking.analysis import Analysis
from udarenie.marking.marker import Marker
from udarenie.marking.style import Style
from udarenie.model.model import Model, released_model
from udarenie.text.pieces import SIZE, Piece, cut
from udarenie.text.tokens import NotationName
from udarenie.words.clitics import OPTIONAL_SHIFTS, REQUIRED_SHIFTS
from udarenie.words.dictionary import Dictionary
from udarenie.words.dictionary_files import DictionarySource, read_dictionary

_PER_TEXT = 60
"""A text of a batch costs about as much as this many characters more."""


class _Settings(NamedTuple):
    """All that a pickled `Accentor` holds."""

    model_folder: Path | None
    style: Style
    dictionary: Dictionary
    clitics: bool


class Accentor:
    """Marks stress in Russian text. It can be shared by threads, and pickled without its model.

    Args:
        notation: `acute` is U+0301 after the vowel, `plus` is + before it, and `apostrophe` is ' after it.
        yo: Restore ё.
        secondary: Mark secondary stress.
        monosyllables: Mark words of one syllable, except prepositions, particles and conjunctions.
        homographs_only: Mark only spellings that have several readings.
        min_confidence: Leave a word as it is if its reading is less likely than this.
        clitics: Move stress onto a preposition or particle where it may go (за́ руку), and not only where it must.
        dictionary: A file of marked words and phrases, or its lines, or several `Path`s. It wins over everything.
        model: A folder with a model other than the released one.
    """

    def __init__(
        self,
        *,
        notation: NotationName = "acute",
        yo: bool = True,
        secondary: bool = False,
        monosyllables: bool = False,
        homographs_only: bool = False,
        min_confidence: float = 0.0,
        clitics: bool = False,
        dictionary: DictionarySource = (),
        model: str | os.PathLike[str] | None = None,
    ) -> None:
        style = Style(notation, yo, secondary, monosyllables, homographs_only, min_confidence)
        folder = None if model is None else Path(model).absolute()
        self.__setstate__(_Settings(folder, style, read_dictionary(dictionary), bool(clitics)))

    def mark(self, text: str) -> str:
        """The text with stress marks and ё, and no other change."""
        if len(_checked(text)) > SIZE:
            return "".join(self.mark_stream([text], live=False))
        return self.mark_piece(Piece(text))

    def mark_all(self, texts: Iterable[str]) -> Iterator[str]:
        """Mark each text as `mark` would, but faster. Texts are taken in batches, so it reads ahead."""
        batch, size = list[Piece](), 0
        for text in map(_checked, _many(texts)):
            if batch and size + len(text) > SIZE:
                yield from self._marker.mark(batch)
                batch, size = [], 0
            if len(text) > SIZE:
                yield self.mark(text)
            else:
                batch.append(Piece(text))
                size += len(text) + _PER_TEXT
        yield from self._marker.mark(batch)

    def mark_stream(self, chunks: Iterable[str], live: bool = True) -> Iterator[str]:
        """Mark one text that comes in chunks, cut anywhere. A whole line is answered before the next chunk is read.

        If the text is not `live`, a line that ends in the middle of a word waits for the rest of that word.
        """
        for piece in cut(map(_checked, _many(chunks)), live):
            yield self.mark_piece(piece)

    def mark_piece(self, piece: Piece) -> str:
        return next(self._marker.mark([piece]))

    def analyse_piece(self, piece: Piece, offset: int = 0, doubtful: bool = False) -> list[Analysis]:
        return list(self._marker.analyse(piece, offset, doubtful))

    def analyse(self, text: str, doubtful: bool = False) -> list[Analysis]:
        """Each Russian word, or only the guessed and uncertain ones, with offsets, readings, confidence and source."""
        return [word for words in self.analyse_stream([text], doubtful, live=False) for word in words]

    def analyse_stream(
        self, chunks: Iterable[str], doubtful: bool = False, live: bool = True
    ) -> Iterator[list[Analysis]]:
        """The same for a text that comes in chunks, a few words at a time."""
        offset = 0
        for piece in cut(map(_checked, _many(chunks)), live):
            yield self.analyse_piece(piece, offset, doubtful)
            offset += len(piece.text)

    def meanings(self, spelling: str) -> dict[str, list[str]]:
        """For each reading of a homograph, the lemmas and tags that it has. Nothing for any other word."""
        return self._marker.meanings(spelling)

    @property
    def notation(self) -> NotationName:
        return self._settings.style.notation

    def __getstate__(self) -> _Settings:
        return self._settings

    def __setstate__(self, settings: _Settings) -> None:
        self._settings = settings
        model = Model(settings.model_folder) if settings.model_folder else released_model()
        self._marker = Marker(model, settings.style, settings.dictionary, _shifts(optional=settings.clitics))


@cache
def _shifts(optional: bool) -> Dictionary:
    return Dictionary(REQUIRED_SHIFTS + OPTIONAL_SHIFTS if optional else REQUIRED_SHIFTS)


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a text must be a str, not {type(text).__name__}")
    return text


def _many(texts: Iterable[str]) -> Iterable[str]:
    if isinstance(texts, str):
        raise TypeError("expected many texts, and got one str: put it in a list, or call mark")
    return texts
