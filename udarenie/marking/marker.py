"""The whole method: each token by itself, then homographs by their context, then phrases."""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

import numpy as np

from udarenie.context.codes import Codes, gap_code, head_of, token_code
from udarenie.marking.analysis import Analysis, candidate, describe
from udarenie.marking.cache import Memory
from udarenie.marking.passage import Passage
from udarenie.marking.phrases import Phrases
from udarenie.marking.shortcut import Shortcut
from udarenie.model.model import Parts
from udarenie.text.pieces import Piece
from udarenie.text.writer import Style
from udarenie.words.dictionary import Dictionary
from udarenie.words.reader import Reader, guess, needs_guess
from udarenie.words.word import Word

SURE = 0.9
"""A less likely reading is doubtful, and so is any guess."""
_UNSURE = -1
Kept = TypeVar("Kept")


Token = tuple[str | tuple[str, ...], str, bool]
"""How it is written, its code, and whether it is doubtful in any context.

A homograph has a spelling for each reading, and last the one for doubt.
Plain tuples of strings cost the garbage collector nothing, and a novel has 60,000 of them.
"""


class Decisions(NamedTuple):
    tokens: list[Token]
    homographs: list[int]
    chances: np.ndarray
    phrases: dict[int, Word]


class Marker:
    def __init__(self, parts: Parts, style: Style, dictionary: Dictionary, shifts: Dictionary) -> None:
        self._parts, self._style = parts, style
        self._reader = Reader(parts.lexicon, dictionary, style.notation, lambda: parts.guesser)
        self._phrases = Phrases(dictionary, shifts)
        self._shortcut = Shortcut(parts.lexicon, style, dictionary, shifts)
        self._tokens = Memory(self._read_tokens, most=70_000)
        self._words = Memory(lambda texts: self._read(texts, lambda _, words: words), most=20_000)
        self._unguessed = Memory(lambda texts: list(map(self._reader.read, texts)), most=20_000)
        self._gaps = Memory(lambda gaps: [gap_code(gap).decode("latin-1") for gap in gaps])

    def mark(self, pieces: Sequence[Piece]) -> Iterator[str]:
        passage = Passage(pieces, self._parts.lexicon.known)
        tokens, homographs, chances, phrases = self._decide(passage)
        marked: list[Any] = list(map(itemgetter(0), tokens))
        if homographs:
            choices = chances.argmax(axis=1)
            if self._style.min_confidence:
                choices[chances.max(axis=1) < self._style.min_confidence] = _UNSURE
            for at, choice in zip(homographs, choices.tolist(), strict=True):
                marked[at] = marked[at][choice]
        for at, word in phrases.items():
            marked[at] = self._write(passage.tokens[at], [word])
        return passage.rewrite(marked)

    def analyse(self, piece: Piece, offset: int, doubtful: bool) -> Iterator[Analysis]:
        passage = Passage([piece], self._parts.lexicon.known)
        tokens, homographs, chances, phrases = self._decide(passage)
        weighed, places = dict(zip(homographs, chances.tolist(), strict=True)), list(passage.positions())
        if doubtful:
            unsure = {at for at, odds in weighed.items() if max(odds) < SURE}
            places = [place for place in places if tokens[place[0]][2] or place[0] in unsure]
        known = self._words.recall([passage.tokens[at] for at, _ in places])
        for (at, start), words in zip(places, known, strict=True):
            odds = None
            if at in phrases:
                words = [phrases[at]]
            elif odds := weighed.get(at):
                words = _chosen(words, odds.index(max(odds)), max(odds))
            cells = self._style.write(text := passage.tokens[at], words)
            for word in filter(_is_doubtful, words) if doubtful else words:
                yield describe(word, text, cells, offset + start, odds)

    def meanings(self, text: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self._reader.read(text):
            for reading, lemma, tag in self._parts.context.describe(word.entry.homograph):
                marked = candidate(word.spelling.letters, word.entry.stresses[reading], 1).word
                found.setdefault(marked, []).append(f"{lemma}: {tag.replace('|', ' ')}")
        return found

    def _decide(self, passage: Passage) -> Decisions:
        tokens = self._tokens.recall(passage.tokens)
        codes = Codes.join(map(itemgetter(1), tokens), self._gaps.recall(passage.gaps))
        (places,), starts = codes.tokens["homograph"].nonzero(), codes.phrase_starts()
        chances = self._parts.context.weigh(codes, places, passage.has_lines) if len(places) else places
        phrases = self._phrases.find(starts, passage, self._unguessed.recall) if starts else {}
        return Decisions(tokens, places.tolist(), chances, phrases)

    def _read_tokens(self, texts: list[str]) -> list[Token]:
        quick = list(map(self._shortcut.token, texts))
        rest = iter(self._read([text for text, token in zip(texts, quick, strict=True) if not token], self._token))
        return [token or next(rest) for token in quick]

    def _read(self, texts: list[str], keep: Callable[[str, list[Word]], Kept]) -> list[Kept]:
        """What is kept of each token's words. Those that need the guesser wait, and go to it together."""
        kept, waiting = {}, []
        for text in texts:
            if needs_guess(words := self._reader.read(text)):
                waiting.append((text, words))
            else:
                kept[text] = keep(text, words)
        if waiting:
            guess(waiting, self._parts.guesser)
            kept.update((text, keep(text, words)) for text, words in waiting)
        return list(map(kept.__getitem__, texts))

    def _token(self, text: str, words: list[Word]) -> Token:
        roles = (self._phrases.may_start(text, *words), self._phrases.may_be_second(*words)) if len(words) == 1 else ()
        code = token_code(text, words, *roles).decode("latin-1")
        if not words or len((head := words[head_of(words)]).stresses) < 2:
            return self._write(text, words), code, any(map(_is_doubtful, words))
        doubtful = any(_is_doubtful(word) for word in words if word is not head)
        readings = range(len(head.entry.stresses))
        choices = [(reading, 1) for reading in readings] + [(0, 0)] * bool(self._style.min_confidence)
        return tuple(self._write(text, _chosen(words, *choice)) for choice in choices), code, doubtful

    def _write(self, text: str, words: list[Word]) -> str:
        return "".join(self._style.write(text, words))


def _is_doubtful(word: Word) -> bool:
    return word.source == "guesser" or (len(word.entry.stresses) > 1 and word.confidence < SURE)


def _chosen(words: list[Word], reading: int, confidence: float) -> list[Word]:
    """Context settles one homograph of a hyphenated token. Any other has its commonest reading."""
    head = words[at := head_of(words)]
    return [*words[:at], head.settled("context", head.entry.stresses[reading], confidence=confidence), *words[at + 1 :]]
