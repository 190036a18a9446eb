"""The texts as one long row of tokens, coded by the library itself."""

import struct
from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.texts.corpora import PROSE, TREEBANKS
from pipeline.core.progress import progress
from udarenie.context.codes import GAP, TOKEN, Codes, gap_code, head_of, token_code
from udarenie.marking.cache import Memory
from udarenie.marking.passage import Passage
from udarenie.text.letters import drop_yo
from udarenie.text.pieces import Piece
from udarenie.words.dictionary import Dictionary
from udarenie.words.lexicon import Lexicon
from udarenie.words.reader import Reader
from udarenie.words.word import Word, yo_places

_ROW = np.dtype([("code", TOKEN), ("spelling", "<i4"), ("by_mark", "u1"), ("by_dots", "u1"), ("hint", "u1")])
_VERY_RARE = 0.02
_pack_rest = struct.Struct("<i3B").pack


@dataclass(frozen=True)
class Corpus:
    codes: Codes
    spellings: np.ndarray
    """Each token's row in the inventory."""
    labels: np.ndarray
    """A bit for each reading that a token's mark allows, or 0 if it tells nothing."""
    surprises: np.ndarray
    """Labels that are held back as unlikely, but are of the usual lemma (в связи́). They are what priors must learn."""
    hints: np.ndarray
    """The same for a written ё. It is true but one-sided, so it can teach contexts, and not how common a reading is."""
    texts: np.ndarray
    """Each token's row in the table of texts."""
    modern: np.ndarray
    """Whether it is from any text but the old books."""

    @classmethod
    def of(cls, texts: pl.DataFrame, lexicon: Lexicon, inventory: Inventory) -> Self:
        reader = Reader(lexicon, Dictionary())
        rows = {spelling: row for row, spelling in enumerate(inventory.spellings)}
        tokens = Memory(lambda keys: [_code(key, reader.read(key), rows) for key in keys], most=2**24)
        gaps = Memory(lambda keys: list(map(gap_code, keys)))
        coded, between, sizes = bytearray(), bytearray(), []
        for text in progress(texts["text"], "Coding", unit=" texts", delay=2):
            passage = Passage([Piece(text)], lexicon.known)
            coded += b"".join(tokens.recall(passage.tokens))
            between += b"".join(gaps.recall(passage.gaps))
            sizes.append(len(passage.tokens))
        found, numbers = np.frombuffer(coded, _ROW), np.repeat(np.arange(len(texts), dtype=np.int32), sizes)
        labels = np.where(texts["dots"].to_numpy()[numbers], found["by_dots"], found["by_mark"])
        surprises = _hold_back(
            labels, found["spelling"], texts["source"].is_in(TREEBANKS).to_numpy()[numbers], inventory
        )
        modern = ~texts["source"].is_in(PROSE).to_numpy()[numbers]
        return cls(
            Codes(found["code"], np.frombuffer(between, GAP)),
            found["spelling"],
            labels,
            surprises,
            found["hint"],
            numbers,
            modern,
        )


def _hold_back(labels: np.ndarray, spellings: np.ndarray, tagged: np.ndarray, inventory: Inventory) -> np.ndarray:
    """Where treebanks mostly give a very rare reading, they may only name its lemma as another's is named here."""
    places = np.flatnonzero(tagged & (labels > 0))
    rows = spellings[places]
    labelled = labels[places, None] >> inventory.reading[rows] & 1
    odd = (inventory.share[rows] * labelled).sum(axis=1) < _VERY_RARE
    odd &= (2 * np.bincount(rows, odd) > np.bincount(rows))[rows]
    usual = (labelled & (inventory.sense[rows] == inventory.sense[rows, :1])).any(axis=1)
    surprises = np.zeros_like(labels)
    surprises[places[odd & usual]] = labels[places[odd & usual]]
    labels[places[odd]] = 0
    return surprises


def _code(token: str, words: list[Word], rows: dict[str, int]) -> bytes:
    if not words:
        return token_code(token, words) + _pack_rest(0, 0, 0, 0)
    word = words[head_of(words)]
    labels = (_label(word, dots) for dots in (False, True))
    return token_code(token, words) + _pack_rest(rows.get(drop_yo(word.spelling.letters), 0), *labels, _hint(word))


def _label(word: Word, dots: bool) -> int:
    if not word.entry.homograph or len(marked := word.spelling.stressed()) != 1:
        return 0
    written = yo_places(word.spelling.letters)
    fits = [stress.main == marked[0] and (not dots or stress.yo == written) for stress in word.entry.stresses]
    return _bits(fits)


def _hint(word: Word) -> int:
    written = set(yo_places(word.spelling.letters))
    return _bits([written.issubset(stress.yo) for stress in word.entry.stresses])


def _bits(fits: list[bool]) -> int:
    return 0 if all(fits) else sum(fit << reading for reading, fit in enumerate(fits))
