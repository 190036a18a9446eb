"""The forms as the arrays that the network is trained on: once for each fold, and once with none held out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np
import polars as pl

from pipeline.slovene.letters import ACCENTS, with_nuclei
from pipeline.slovene.network.predict import SLOVENE, TAG_CODES, TYPES, pair_with_pos, tag_codes
from pipeline.slovene.settings import NetworkSettings
from pipeline.slovene.tables import FOLDER, FOLDS
from pipeline.slovene.tags import Tags
from pipeline.training.inputs import Arrays
from pipeline.training.letters.inputs import Words, job_arrays
from udarenie.guesser.encoding import encode

INPUTS = FOLDER / "network_inputs"
FOLD_WEIGHTS, MODEL_WEIGHTS = FOLDER / "network_weights", FOLDER / "model_weights"
NONE_HELD_OUT = 0


class Training(NamedTuple):
    held_out: tuple[int, ...]
    """Networks are trained without each of these folds in turn."""
    weights: Path


TRAININGS = {"folds": Training(FOLDS, FOLD_WEIGHTS), "model": Training((NONE_HELD_OUT,), MODEL_WEIGHTS)}
"""They are separate stages, so that the command's model does not wait for the cross-validation."""

encode_slovene = partial(encode, alphabet=SLOVENE)


@dataclass(frozen=True)
class SloveneWords(Words):
    alphabet = SLOVENE
    constants: ClassVar[dict[str, int]] = {
        "codes": max(TAG_CODES.values()) + 1,
        "types": TYPES,
        "by_vowel": TYPES + len(ACCENTS),
        "by_word": 2,
    }

    accents: np.ndarray


def fold_arrays(forms: pl.DataFrame, settings: NetworkSettings) -> Iterator[tuple[str, Arrays]]:
    """Each job is named by the fold that it holds out."""
    for fold in (NONE_HELD_OUT, *FOLDS):
        words = _words(forms.filter(pl.col("fold") != fold))
        without_pos = words.kinds | SLOVENE.untold << 8
        yield str(fold), job_arrays(words, settings) | {"tags": np.union1d(pair_with_pos(words.kinds), without_pos)}


def _words(forms: pl.DataFrame) -> SloveneWords:
    lengths = forms["accents"].list.len().to_numpy().astype(int)
    accents = np.zeros((len(forms), lengths.max()), np.int32)
    accents[np.arange(lengths.max()) < lengths[:, None]] = forms["accents"].explode().to_numpy()
    return SloveneWords(
        words=np.array(list(map(with_nuclei, forms["word"])), object),
        lengths=lengths,
        families=forms["family"].to_numpy(),
        kinds=tag_codes(forms.select(Tags._fields).rows()),
        emphasis=np.ones(len(forms)),
        accents=accents,
    )
