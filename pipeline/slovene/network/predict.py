"""The Russian guesser's network, with Slovene letters and tags going in, and types of accent coming out."""

from collections.abc import Sequence

import numpy as np

from pipeline.slovene.letters import ACCENTS, LETTERS, NUCLEI, SYLLABIC_R, Accents, nuclei, with_nuclei
from pipeline.slovene.tags import VALUES, Tags
from udarenie.guesser.encoding import Alphabet, encode
from udarenie.guesser.guesser import by_length
from udarenie.guesser.network import Weights, forward

SLOVENE = Alphabet(LETTERS + SYLLABIC_R, NUCLEI)
TAG_CODES = {value: code for code, value in enumerate(" ".join(VALUES.values()).split(), SLOVENE.untold + 1)}
TYPES = len(ACCENTS) - 1
LAST, EARLIER = slice(0, TYPES), slice(TYPES, None)
"""Each vowel's scores: for bearing the word's last accent, by type; and for its accent if a later vowel bears that."""
UNACCENTED, ACCENTED = range(2)
"""Each word's scores."""


def tag_codes(tags: Sequence[Sequence[str]]) -> np.ndarray:
    codes = [[TAG_CODES.get(value, SLOVENE.untold) for value in row] for row in tags]
    return np.array(codes, np.int32).reshape(len(tags), len(Tags._fields))


def predict(members: Sequence[Weights], words: Sequence[str], told: np.ndarray) -> list[Accents]:
    """The accents of words that have a syllable, by the networks' mean log chances."""
    found: dict[int, Accents] = {}
    for rows in by_length(len(nuclei(word)) for word in words):
        letters, ngrams = _encode(members[0], [with_nuclei(words[row]) for row in rows], told[rows])
        chances = zip(*(_log_chances(weights, letters, ngrams) for weights in members), strict=True)
        last, earlier, accented = (np.mean(parts, axis=0) for parts in chances)
        place, kind = np.divmod(last.argmax(axis=1, keepdims=True), TYPES)
        syllables = np.arange(earlier.shape[1])
        accents = np.where(syllables < place, earlier.argmax(axis=2), (syllables == place) * (kind + 1))
        found.update(zip(rows, map(tuple, (accents * accented.argmax(axis=1, keepdims=True)).tolist()), strict=True))
    return [found[row] for row in range(len(words))]


def _encode(weights: Weights, words: list[str], told: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The inputs suit every member, since all have learnt the same n-grams and tags."""
    # A tag that training never had, such as a noun's gender in UniMorph, would only mislead.
    known = np.isin(pair_with_pos(told), weights["tags"])
    windows = [(left, right) for left, right in weights["windows"].tolist()]
    return encode(words, np.where(known, told, SLOVENE.untold), windows, weights["keys"], SLOVENE)


def _log_chances(weights: Weights, letters: np.ndarray, ngrams: np.ndarray) -> list[np.ndarray]:
    vowels, classes = forward(weights, letters, ngrams)
    return [_log_softmax(part) for part in (vowels[..., LAST].reshape(len(letters), -1), vowels[..., EARLIER], classes)]


def _log_softmax(scores: np.ndarray) -> np.ndarray:
    """SciPy has this, but importing it would take a third of the command's start."""
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


def pair_with_pos(told: np.ndarray) -> np.ndarray:
    return told[:, :1] << 8 | told
