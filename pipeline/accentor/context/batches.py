"""Hidden words for the network to recognise: those whose reading is plain, or labelled."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.settings import NetworkSettings
from udarenie.context.codes import CAPITAL, LOWER
from udarenie.context.window import NEAR, REACH, Window, cases, look_around
from udarenie.words.lexicon import RARE

_PLAIN = 0.97
"""A homograph with this share in one reading is taken to have it."""
_BYSTANDER = 0.4
"""How often a word is hidden if none of its senses has a homograph. It teaches only tags."""
_KEPT = 4
_BREAK = 0.02
_ALONE = 0.25
_NEVER = 1e-9
_FAINT = 0.01
"""A fainter analysis is all but never a rival, so the network would win every time by inflating its vector."""


class Batch(NamedTuple):
    lexemes: np.ndarray
    shapes: np.ndarray
    punctuation: np.ndarray
    senses: np.ndarray
    tags: np.ndarray
    priors: np.ndarray
    """The hidden word's likeliest analyses, and the logarithms of their shares."""
    rival_senses: np.ndarray
    rival_tags: np.ndarray
    """One analysis each of some of the hidden words."""


def batches(corpus: Corpus, inventory: Inventory, labels: np.ndarray, settings: NetworkSettings) -> Iterator[Batch]:
    random, size = np.random.default_rng(settings.seed), settings.schedule.batch_size
    rates = _rates(inventory, settings.thinning)[corpus.spellings]
    rates[corpus.modern] *= settings.modern_emphasis
    rates[labels > 0] = settings.label_emphasis
    # The books have a paragraph on each line, and users' text is often wrapped.
    lines = (corpus.codes.gaps["newline"] | (random.random(len(rates), np.float32) < _BREAK)).cumsum(dtype=np.int32)
    while True:
        times = (rates + random.random(len(rates), np.float32)).astype(np.int8)
        order = random.permutation(np.repeat(np.arange(len(rates), dtype=np.int32), times))
        for places in np.resize(order, (max(len(order) // size, 1), size)):
            rows = corpus.spellings[places]
            shares = _shares(inventory, rows, labels[places], cases(corpus.codes, places))
            slots = np.argsort(-shares, axis=1, kind="stable")[:, :_KEPT]
            senses, tags = (table[rows[:, None], slots] for table in (inventory.sense, inventory.tag))
            shares = np.take_along_axis(shares, slots, axis=1)
            priors = np.where(shares > _FAINT, np.log(shares + _NEVER), -1e30).astype(np.float32)
            rivals = (priors + random.gumbel(size=priors.shape)).argmax(axis=1)[: settings.negatives]
            drawn = np.arange(len(rivals)), rivals
            window = _roughen(look_around(corpus.codes, lines, places), corpus, places, settings.dropout, random)
            yield Batch._make(
                [*(part.astype(np.int32) for part in window), senses, tags, priors, senses[drawn], tags[drawn]]
            )


def _rates(inventory: Inventory, thinning: float) -> np.ndarray:
    """How often each spelling is hidden in one pass."""
    rates = np.minimum(1, np.sqrt(thinning * inventory.uses.sum() / np.maximum(inventory.uses, 1)))
    homographs = np.arange(1, inventory.homographs + 1)
    contested = np.isin(inventory.sense, inventory.sense[homographs]) & (inventory.sense > 0)
    rates *= np.where(contested.any(axis=1), 1, _BYSTANDER)
    rates[homographs] *= inventory.by_reading(homographs, inventory.share[homographs]).max(axis=1) >= _PLAIN
    rates[0] = 0
    return rates.astype(np.float32)


def _shares(inventory: Inventory, rows: np.ndarray, labels: np.ndarray, case: np.ndarray) -> np.ndarray:
    """Of the analyses that fit the word's reading and its capital."""
    allowed = np.maximum(labels, labels == 0)[:, None] >> inventory.reading[rows] & 1
    shares = (inventory.share[rows] + _NEVER) * allowed * (inventory.tag[rows] > 0)
    unfit = np.where(inventory.name[rows], case[:, None] == LOWER, case[:, None] == CAPITAL)
    shares *= np.where(unfit, 1e-3, 1)
    return shares / shares.sum(axis=1, keepdims=True)


def _roughen(window: Window, corpus: Corpus, places: np.ndarray, dropout: float, random: np.random.Generator) -> Window:
    """Some words lose their own vector, and some sentences are shown without the one before."""
    lexemes, shapes, punctuation = window
    lexemes[(random.random(lexemes.shape, np.float32) < dropout) & (lexemes > 0)] = RARE
    starts = corpus.codes.gaps["opens"][places[:, None] - np.arange(REACH)] > 0
    unseen = np.logical_or.accumulate(starts & (random.random((len(places), 1)) < _ALONE), axis=1)[:, ::-1]
    lexemes[:, :REACH][unseen] = 0
    shapes[:, :NEAR][unseen[:, -NEAR:]] = punctuation[:, :NEAR][unseen[:, -NEAR:]] = 0
    return window
