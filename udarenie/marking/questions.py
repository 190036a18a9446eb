"""Putting the uncertain homographs of a passage to a second pass."""

import re
from collections.abc import Sequence

import numpy as np

from udarenie.context.codes import head_of
from udarenie.context.second_pass import Question, SecondPass
from udarenie.marking.analysis import candidate
from udarenie.marking.passage import Passage
from udarenie.marking.vocabulary import Vocabulary
from udarenie.text.notation import bare, strip_marks
from udarenie.words.word import Word

_REACH = 40
"""The most words of a sentence on each side of its homograph. They fit into the overlap between pieces."""
_ends_sentence = re.compile(r"[.!?…]|\n\s*\n").search


def revise_chances(
    second_pass: SecondPass, passage: Passage, vocabulary: Vocabulary, homographs: Sequence[int], chances: np.ndarray
) -> np.ndarray:
    """The first pass's chances, a row for each homograph, with the second's in the rows that were below its threshold.

    All the questions of a passage are put in one call.
    """
    own = passage.token_starts()  # The other tokens are only context, and are marked with another piece.
    rows = [row for row, at in enumerate(homographs) if at in own and chances[row].max() < second_pass.threshold]
    if not rows:
        return chances
    tokens = [passage.tokens[homographs[row]] for row in rows]
    heads = [words[head_of(words)] for words in vocabulary.unguessed_words(tokens)]
    questions = [_question(passage, homographs[row], head, chances[row]) for row, head in zip(rows, heads, strict=True)]
    revised = chances.copy()
    for row, head, answer in zip(rows, heads, second_pass.weigh(questions), strict=True):
        for column, chance in zip(_columns(head), answer, strict=True):
            revised[row, column] = chance
    return revised


def _question(passage: Passage, at: int, homograph: Word, chances: np.ndarray) -> Question:
    sentence = _sentence_around(passage, at)
    *inner_gaps, last_gap = (passage.gaps[place + 1] for place in sentence)
    return Question(
        words=tuple(bare(strip_marks(passage.tokens[place])) for place in sentence),
        gaps=(*inner_gaps, last_gap.partition("\n")[0]),
        place=at - sentence.start,
        readings=tuple(candidate(homograph.spelling.letters, stress, chance=1).word for stress in homograph.stresses),
        chances=tuple(chances[_columns(homograph)].tolist()),
    )


def _columns(homograph: Word) -> list[int]:
    """Where its possible readings are in a row of chances. A written ё rules out some of the lexicon's."""
    return [homograph.entry.stresses.index(stress) for stress in homograph.stresses]


def _sentence_around(passage: Passage, at: int) -> range:
    """The places of the tokens in a token's sentence, as far as the end of its line. Padding stops it too."""
    tokens, gaps = passage.tokens, passage.gaps
    start, stop = at, at + 1
    while at - start < _REACH and tokens[start - 1] and not _ends_sentence(gaps[start]):
        start -= 1
    while stop - at <= _REACH and tokens[stop] and not _ends_sentence(gaps[stop]) and "\n" not in gaps[stop]:
        stop += 1
    return range(start, stop)
