"""The whole method, in three steps.

1. Each token is read by itself, which settles most words (vocabulary.py).
2. The context model gives a chance to each reading of each homograph. A second pass, if the model has one, may revise
   the chances that the first is unsure of (questions.py).
3. A token's place may overrule both. A capital in mid-sentence makes a common word a likely name, and a phrase has
   stresses of its own: «не́ было», or an entry of several words in the user's dictionary (phrases.py).
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from udarenie.context.codes import AS_TEXT, Codes, gap_code
from udarenie.context.model import READINGS
from udarenie.marking.analysis import SURE, Analysis, candidate, describe, is_doubtful
from udarenie.marking.cache import Cache
from udarenie.marking.passage import Passage
from udarenie.marking.phrases import Phrases
from udarenie.marking.questions import revise_chances
from udarenie.marking.style import Style
from udarenie.marking.vocabulary import TOO_UNSURE, Tokens, Vocabulary, with_reading
from udarenie.model.model import Model
from udarenie.text.pieces import Piece
from udarenie.words.dictionary import Dictionary
from udarenie.words.word import Word

_NO_CHANCES = np.empty((0, READINGS), np.float32)


class Decisions(NamedTuple):
    """What the three steps say of a passage. A token's place is its index in `Passage.tokens`."""

    tokens: Tokens
    homographs: list[int]
    """The places of the tokens that have several readings."""
    chances: np.ndarray
    """A row for each of those, and a column for each reading, in the lexicon's order."""
    overruled: dict[int, Word]
    """The words that the third step has changed, by their places."""


class Marker:
    """Marks or analyses pieces of text. `shifts` are the phrases whose stress moves onto a clitic, as in «за́ руку»."""

    def __init__(self, model: Model, style: Style, dictionary: Dictionary, shifts: Dictionary) -> None:
        self._model = model
        self._style = style
        self._phrases = Phrases(dictionary, shifts)
        self._vocabulary = Vocabulary(model, style, dictionary, self._phrases)
        self._gap_codes = Cache(lambda gaps: [gap_code(gap).decode(AS_TEXT) for gap in gaps])

    def mark(self, pieces: Sequence[Piece]) -> Iterator[str]:
        """The text of each piece, with marks and ё. No piece is context for another."""
        passage = Passage(pieces, self._model.lexicon.known)
        decisions = self._decide(passage)
        marked = decisions.tokens.marked()
        if decisions.homographs:
            for at, reading in zip(decisions.homographs, self._choose_readings(decisions.chances), strict=True):
                forms = marked[at]
                marked[at] = forms[reading]
        for at, word in decisions.overruled.items():
            marked[at] = self._style.write(passage.tokens[at], [word])
        return passage.rewrite(marked)

    def analyse(self, piece: Piece, offset: int, only_doubtful: bool) -> Iterator[Analysis]:
        """The Russian words of a piece that starts `offset` characters into its text."""
        passage = Passage([piece], self._model.lexicon.known)
        decisions = self._decide(passage)
        chances_at = dict(zip(decisions.homographs, decisions.chances.tolist(), strict=True))
        starts = passage.token_starts()
        if only_doubtful:
            unsure = {at for at, chances in chances_at.items() if max(chances) < SURE} | decisions.overruled.keys()
            starts = {at: starts[at] for at in starts if at in unsure or decisions.tokens.is_always_doubtful(at)}

        tokens = [passage.tokens[at] for at in starts]
        for at, token, words in zip(starts, tokens, self._vocabulary.words(tokens), strict=True):
            chances = None
            if at in decisions.overruled:
                words = [decisions.overruled[at]]
            elif chances := chances_at.get(at):
                words = with_reading(words, chances.index(max(chances)), confidence=max(chances))
            characters = self._style.write_characters(token, words)
            for word in words:
                if not only_doubtful or is_doubtful(word):
                    yield describe(word, token, characters, offset + starts[at], chances)

    def meanings(self, token: str) -> dict[str, list[str]]:
        """The lemmas and tags of each reading of a homograph: {"руки́": ["рука: NOUN Case=Gen …"], "ру́ки": […]}."""
        meanings: dict[str, list[str]] = {}
        (words,) = self._vocabulary.unguessed_words([token])
        for word in words:
            for reading, lemma, tag in self._model.context.describe(word.entry.homograph):
                marked = candidate(word.spelling.letters, word.entry.stresses[reading], chance=1).word
                meanings.setdefault(marked, []).append(f"{lemma}: {tag.replace('|', ' ')}")
        return meanings

    def _decide(self, passage: Passage) -> Decisions:
        tokens = self._vocabulary.look_up(passage.tokens)
        codes = Codes.join(tokens.codes(), self._gap_codes.get_all(passage.gaps))

        (places,) = codes.tokens["homograph"].nonzero()
        homographs = places.tolist()
        chances = self._model.context.weigh(codes, places, verse=passage.has_lines) if homographs else _NO_CHANCES
        if self._model.second_pass is not None:
            chances = revise_chances(self._model.second_pass, passage, self._vocabulary, homographs, chances)

        overruled = self._as_names(passage, likely) if (likely := codes.likely_names()) else {}
        if starts := codes.phrase_starts():
            overruled |= self._phrases.find(starts, passage, self._vocabulary.unguessed_words)
        return Decisions(tokens, homographs, chances, overruled)

    def _as_names(self, passage: Passage, places: list[int]) -> dict[int, Word]:
        """A homograph that keeps its common readings is left to the context model."""
        words = self._vocabulary.as_names([passage.tokens[at] for at in places])
        return {at: word for at, word in zip(places, words, strict=True) if len(word.stresses) == 1}

    def _choose_readings(self, chances: np.ndarray) -> list[int]:
        """The likeliest reading of each homograph, or TOO_UNSURE if even that is below the style's least confidence."""
        readings = chances.argmax(axis=1)
        if self._style.min_confidence:
            readings[chances.max(axis=1) < self._style.min_confidence] = TOO_UNSURE
        return readings.tolist()
