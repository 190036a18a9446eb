"""The texts as one long row of tokens, coded by the library itself, with the labels that their marks give.

A label has a bit for each reading that a homograph may have at its place. If the readings of руки are ру́ки and руки́,
then руки́ is labelled 0b10. The label 0 means that nothing is known.
"""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl

from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.settings import CorpusSettings
from pipeline.accentor.texts.corpora import TREEBANKS
from pipeline.core.progress import progress
from pipeline.training.inputs import read_folder, write_results
from udarenie.context.codes import GAP, TOKEN, Codes, gap_code, head_of, token_code
from udarenie.marking.cache import Cache
from udarenie.marking.passage import Passage
from udarenie.text.letters import drop_yo
from udarenie.text.pieces import Piece
from udarenie.words.dictionary import Dictionary
from udarenie.words.lexicon import Lexicon
from udarenie.words.reader import Reader
from udarenie.words.word import Word, yo_places

_CACHED_TOKENS = 2**24
_RECORD = np.dtype(
    [("code", TOKEN), ("spelling", "<i4"), ("by_stress", "u1"), ("by_stress_and_yo", "u1"), ("by_yo", "u1")]
)
"""A token's code in the library, its row in the inventory, and its label by each of three rules."""
_pack_after_code = struct.Struct("<i3B").pack


@dataclass(frozen=True)
class Corpus:
    """But for `text_sizes`, each array has a value for each token."""

    codes: Codes
    text_sizes: np.ndarray
    """The number of tokens in each text."""
    spellings: np.ndarray
    """The token's row in the inventory."""
    labels: np.ndarray
    """What its stress mark tells. Both the network and the priors learn from these."""
    unlikely_labels: np.ndarray
    """Treebank labels of a form that the inventory takes for very rare (в связи́). Only the priors learn from these."""
    yo_labels: np.ndarray
    """What a written ё tells. Only the network learns from these: е tells nothing, so they overcount ё."""

    @classmethod
    def of(cls, texts: pl.DataFrame, lexicon: Lexicon, inventory: Inventory, settings: CorpusSettings) -> Self:
        records, gaps, sizes = _code_texts(texts["text"], lexicon, inventory)
        writes_yo = np.repeat(texts["dots"].to_numpy(), sizes)
        from_treebank = np.repeat(texts["source"].is_in(TREEBANKS).to_numpy(), sizes)
        labels = np.where(writes_yo, records["by_stress_and_yo"], records["by_stress"])
        labels, unlikely = _set_aside_unlikely(
            labels, records["spelling"], from_treebank, inventory, settings.unlikely_share
        )
        return cls(Codes(records["code"], gaps), sizes, records["spelling"], labels, unlikely, records["by_yo"])

    @classmethod
    def read(cls, folder: Path) -> Self:
        stored = read_folder(folder)
        return cls(Codes(**stored["codes"]), **stored["labels"])

    def write(self, folder: Path) -> None:
        rest = {name: array for name, array in vars(self).items() if name != "codes"}
        write_results(folder, [("codes", self.codes._asdict()), ("labels", rest)])

    def per_token(self, of_texts: pl.Series) -> np.ndarray:
        """Give each token the value that its text has."""
        return np.repeat(of_texts.to_numpy(), self.text_sizes)

    def text_rows(self, places: np.ndarray) -> np.ndarray:
        """Which text each of some tokens is in."""
        return np.searchsorted(self.text_sizes.cumsum(), places, side="right")


def _code_texts(texts: pl.Series, lexicon: Lexicon, inventory: Inventory) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A record of each token, the code of the gap before each, and the number of tokens in each text."""
    reader = Reader(lexicon, Dictionary())
    rows = {spelling: row for row, spelling in enumerate(inventory.spellings)}
    token_cache = Cache(lambda new: [_record(token, reader.read(token), rows) for token in new], most=_CACHED_TOKENS)
    gap_cache = Cache(lambda new: list(map(gap_code, new)))
    records, gaps, sizes = bytearray(), bytearray(), []
    for text in progress(texts, "Coding", unit=" texts", delay=2):
        passage = Passage([Piece(text)], lexicon.known)
        records += b"".join(token_cache.get_all(passage.tokens))
        gaps += b"".join(gap_cache.get_all(passage.gaps))
        sizes.append(len(passage.tokens))
    return np.frombuffer(records, _RECORD), np.frombuffer(gaps, GAP), np.array(sizes)


def _record(token: str, words: list[Word], rows: Mapping[str, int]) -> bytes:
    """A `_RECORD`. Padding, numbers and foreign words have no Russian word, and so no row and no label."""
    if not words:
        return token_code(token, words).ljust(_RECORD.itemsize, b"\0")
    word = words[head_of(words)]
    row = rows.get(drop_yo(word.spelling.letters), 0)
    by_stress, by_stress_and_yo = _label_by_stress(word, writes_yo=False), _label_by_stress(word, writes_yo=True)
    return token_code(token, words) + _pack_after_code(row, by_stress, by_stress_and_yo, _label_by_yo(word))


def _label_by_stress(word: Word, writes_yo: bool) -> int:
    """The readings that are stressed where the word is marked. Все́ may be всё, unless its text writes every ё."""
    if not word.entry.homograph or len(marked := word.spelling.stressed()) != 1:
        return 0
    written = yo_places(word.spelling.letters)
    return _label([it.main == marked[0] and (not writes_yo or it.yo == written) for it in word.entry.stresses])


def _label_by_yo(word: Word) -> int:
    """The readings that have each ё that is written."""
    written = set(yo_places(word.spelling.letters))
    return _label([written.issubset(stress.yo) for stress in word.entry.stresses])


def _label(fits: list[bool]) -> int:
    """A bit for each reading that fits. If all do, nothing is known."""
    return 0 if all(fits) else sum(fit << reading for reading, fit in enumerate(fits))


def _set_aside_unlikely(
    labels: np.ndarray, spellings: np.ndarray, from_treebank: np.ndarray, inventory: Inventory, unlikely_share: float
) -> tuple[np.ndarray, np.ndarray]:
    """Split the labels into the trusted and the unlikely.

    Treebank labels come from matching lemmas and tags with the lexicon's. When most of a spelling's labels give a
    reading that should be very rare, those are not trusted. If that reading is of the spelling's usual lemma, as
    в связи́ is, the estimate of its share is probably what is wrong, and the label is kept as unlikely. If it is of
    another lemma, the treebank probably names lemmas otherwise than the lexicon does, and the label is dropped.
    """
    places = np.flatnonzero(from_treebank & (labels > 0))
    rows = spellings[places]
    fitting = inventory.fits(rows, labels[places])
    rare = (inventory.share[rows] * fitting).sum(axis=1) < unlikely_share
    mostly_rare = 2 * np.bincount(rows, rare) > np.bincount(rows)
    distrusted = rare & mostly_rare[rows]
    of_usual_lemma = (fitting & (inventory.sense[rows] == inventory.sense[rows, :1])).any(axis=1)

    trusted, unlikely = labels.copy(), np.zeros_like(labels)
    trusted[places[distrusted]] = 0
    kept = places[distrusted & of_usual_lemma]
    unlikely[kept] = labels[kept]
    return trusted, unlikely
