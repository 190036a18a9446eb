"""From the coded texts to the plain arrays that the context network is trained on, and to nothing more."""

from collections.abc import Mapping
from functools import partial

import numpy as np
import polars as pl

from pipeline.accentor.context.corpus import Corpus
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.settings import NetworkSettings
from pipeline.accentor.context.trainer.inputs import Analyses, Constants, LookAround, Tokens
from pipeline.accentor.texts.corpora import PROSE
from pipeline.training.inputs import Arrays
from udarenie.context.codes import CAPITAL, LOWER, PUNCTUATION, Codes
from udarenie.context.window import NEAR, REACH, cases, look_around, number_lines
from udarenie.words.lexicon import ENDINGS, RARE

_SAMPLE = 100_000


def training_inputs(
    corpus: Corpus,
    texts: pl.DataFrame,
    inventory: Inventory,
    packed: Mapping[str, np.ndarray],
    settings: NetworkSettings,
) -> dict[str, Arrays]:
    """The parts of the trainer's `Inputs`, the codes that windows are cut from, and a sample of those windows."""
    constants = Constants(near=NEAR, reach=REACH, rare_lexeme=RARE, lower_case=LOWER, capital=CAPITAL)
    window_codes = _window_codes(corpus.codes)
    return {
        "tokens": _tokens(corpus, texts, inventory, settings)._asdict(),
        "analyses": {name: getattr(inventory, name) for name in Analyses._fields},
        "constants": _scalars(constants._asdict()),
        "table_rows": _scalars(_table_rows(packed, inventory)),
        "window_codes": window_codes,
        "window_sample": _window_sample(window_reader(window_codes), number_lines(corpus.codes)),
    }


def window_reader(window_codes: Arrays) -> LookAround:
    """The library's `look_around` over the stored codes, so that training sees just what marking will."""
    tokens = _records(lexeme=window_codes["lexemes"], shape=window_codes["shapes"])
    gaps = _records(whole=window_codes["whole_gaps"], head=window_codes["gap_heads"])
    return partial(look_around, Codes(tokens, gaps))


def _records(**fields: np.ndarray) -> np.ndarray:
    dtype = [(name, array.dtype) for name, array in fields.items()]
    return np.asarray(np.rec.fromarrays(list(fields.values()), dtype))


def _window_codes(codes: Codes) -> Arrays:
    """Only what a window shows. A token's other codes depend on its marks, which may be held out."""
    tokens, gaps = codes
    return {
        "lexemes": tokens["lexeme"],
        "shapes": tokens["shape"],
        "whole_gaps": gaps["whole"],
        "gap_heads": gaps["head"],
    }


def _window_sample(read_windows: LookAround, lines: np.ndarray) -> Arrays:
    """Training does not read these. They are among its inputs so that a change in how windows are cut retrains."""
    places = np.arange(REACH, len(lines) - REACH, max(len(lines) // _SAMPLE, 1))
    lexemes, shapes, punctuation = read_windows(lines, places)
    return {"lexemes": lexemes, "shapes": shapes, "punctuation": punctuation}


def _tokens(corpus: Corpus, texts: pl.DataFrame, inventory: Inventory, settings: NetworkSettings) -> Tokens:
    labels = np.where(corpus.labels, corpus.labels, corpus.yo_labels)
    labels[corpus.per_token(texts["dev"])] = 0

    rates = _hiding_rates(inventory, settings)[corpus.spellings]
    rates[corpus.per_token(~texts["source"].is_in(PROSE))] *= settings.modern_emphasis
    rates[labels > 0] = settings.label_emphasis
    return Tokens(
        spellings=corpus.spellings,
        labels=labels,
        hiding_rates=rates,
        cases=cases(corpus.codes, np.arange(len(labels), dtype=np.int32)),
        starts_line=corpus.codes.gaps["newline"] > 0,
        starts_sentence=corpus.codes.gaps["opens"] > 0,
    )


def _hiding_rates(inventory: Inventory, settings: NetworkSettings) -> np.ndarray:
    """For each spelling, the chance that an unlabelled use of it is hidden in one pass.

    Frequent words are subsampled, as in word2vec. A homograph is hidden only if nearly all its uses have one reading.
    """
    rates = np.minimum(1, np.sqrt(settings.thinning * inventory.uses.sum() / np.maximum(inventory.uses, 1)))
    homographs = np.arange(1, inventory.homographs + 1)
    sense_has_homograph = np.isin(inventory.sense, inventory.sense[homographs]) & (inventory.sense > 0)
    rates *= np.where(sense_has_homograph.any(axis=1), 1, settings.unambiguous_rate)
    commonest_share = inventory.by_reading(homographs, inventory.share[homographs]).max(axis=1)
    rates[homographs] *= commonest_share >= settings.plain_share
    rates[0] = 0
    return rates.astype(np.float32)


def _table_rows(packed: Mapping[str, np.ndarray], inventory: Inventory) -> dict[str, int]:
    lexemes = int(packed["lexemes"].max()) + 1
    return {
        "lexemes": lexemes,
        "shapes": max(int(packed["shapes"].max()) + 1, ENDINGS),
        "punctuation": PUNCTUATION,
        "topics": lexemes,
        "senses": len(inventory.senses),
        "tags": len(inventory.tags),
    }


def _scalars(numbers: Mapping[str, int]) -> Arrays:
    return {name: np.array(number, np.int64) for name, number in numbers.items()}
