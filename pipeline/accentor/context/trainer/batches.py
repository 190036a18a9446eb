"""Batches of hidden words. The network sees the window around each, and must tell the word from negative samples."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pipeline.accentor.context.settings import NetworkSettings
from pipeline.accentor.context.trainer.inputs import Inputs, LookAround, Window

_LEAST_SHARE = 1e-9
_LOG_OF_ZERO = -1e30


class Batch(NamedTuple):
    lexemes: np.ndarray
    shapes: np.ndarray
    punctuation: np.ndarray
    """These three are the window around each hidden word."""
    senses: np.ndarray
    tags: np.ndarray
    log_shares: np.ndarray
    """These three have a column for each of the hidden word's likeliest analyses."""
    negative_senses: np.ndarray
    negative_tags: np.ndarray
    """The negative samples, which the whole batch shares: one analysis each of its first words."""


def batches(inputs: Inputs, look_around: LookAround, settings: NetworkSettings) -> Iterator[Batch]:
    """Pass over the texts without end."""
    random, tokens = np.random.default_rng(settings.seed), inputs.tokens
    lines = _wrap_lines(tokens.starts_line, settings.line_breaks, random)
    while True:
        for places in _one_pass(tokens.hiding_rates, settings.schedule.batch_size, random):
            senses, tags, log_shares = _likeliest_analyses(inputs, places, settings)
            negatives = _draw_analyses(log_shares, settings.negatives, random)
            window = look_around(lines, places)
            _add_noise(window, inputs, places, settings, random)
            lexemes, shapes, punctuation = (part.astype(np.int32) for part in window)
            yield Batch(lexemes, shapes, punctuation, senses, tags, log_shares, senses[negatives], tags[negatives])


def _wrap_lines(starts_line: np.ndarray, rate: float, random: np.random.Generator) -> np.ndarray:
    """Each token's line number, with random breaks: the books have long lines, and users' text is often wrapped."""
    return (starts_line | (random.random(len(starts_line), np.float32) < rate)).cumsum(dtype=np.int32)


def _one_pass(rates: np.ndarray, batch_size: int, random: np.random.Generator) -> np.ndarray:
    """The places of the words to hide, shuffled, with a row for each batch. A rate of 1.3 hides once or twice."""
    times = (rates + random.random(len(rates), np.float32)).astype(np.int8)
    places = random.permutation(np.repeat(np.arange(len(rates), dtype=np.int32), times))
    return np.resize(places, (max(len(places) // batch_size, 1), batch_size))


def _likeliest_analyses(
    inputs: Inputs, places: np.ndarray, settings: NetworkSettings
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The senses, tags and log shares of each word's likeliest analyses.

    A faint analysis is left out. It is all but never a negative sample, so the network would win every time by
    inflating its vector.
    """
    shares = _shares(inputs, places, settings.wrong_case)
    slots = np.argsort(-shares, axis=1, kind="stable")[:, : settings.analyses]
    shares = np.take_along_axis(shares, slots, axis=1)
    log_shares = np.where(shares > settings.faint_share, np.log(shares + _LEAST_SHARE), _LOG_OF_ZERO)
    rows = inputs.tokens.spellings[places, None]
    return inputs.analyses.sense[rows, slots], inputs.analyses.tag[rows, slots], log_shares.astype(np.float32)


def _shares(inputs: Inputs, places: np.ndarray, wrong_case: float) -> np.ndarray:
    """How likely each analysis of each word is, given the word's label and whether it has a capital."""
    tokens, analyses, constants, _ = inputs
    rows, labels, cases = tokens.spellings[places], tokens.labels[places], tokens.cases[places, None]
    # A word without a label is taken in its first reading, which is the commonest.
    fits_label = np.maximum(labels, labels == 0)[:, None] >> analyses.reading[rows] & 1
    shares = (analyses.share[rows] + _LEAST_SHARE) * fits_label * (analyses.tag[rows] > 0)
    in_wrong_case = np.where(analyses.name[rows], cases == constants.lower_case, cases == constants.capital)
    shares *= np.where(in_wrong_case, wrong_case, 1)
    return shares / shares.sum(axis=1, keepdims=True)


def _draw_analyses(log_shares: np.ndarray, count: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """The index of one analysis for each of the first `count` words, drawn by its share with the Gumbel-max trick."""
    slots = (log_shares + random.gumbel(size=log_shares.shape)).argmax(axis=1)[:count]
    return np.arange(len(slots)), slots


def _add_noise(
    window: Window, inputs: Inputs, places: np.ndarray, settings: NetworkSettings, random: np.random.Generator
) -> None:
    """In place: some neighbours lose their own vector, and some sentences are shown without the one before."""
    lexemes, shapes, punctuation = window
    near, reach = inputs.constants.near, inputs.constants.reach
    dropped = (random.random(lexemes.shape, np.float32) < settings.dropout) & (lexemes > 0)
    lexemes[dropped] = inputs.constants.rare_lexeme

    starts_looking_back = inputs.tokens.starts_sentence[places[:, None] - np.arange(reach)]
    alone = random.random((len(places), 1)) < settings.lone_sentences
    unseen = np.logical_or.accumulate(starts_looking_back & alone, axis=1)[:, ::-1]
    lexemes[:, :reach][unseen] = 0
    shapes[:, :near][unseen[:, -near:]] = 0
    punctuation[:, :near][unseen[:, -near:]] = 0
