"""From a group's tables to the arrays that its network is trained on."""

from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.core.arrays import lengths
from pipeline.paper.datasets.groups import Group
from pipeline.paper.datasets.tables import EXAMPLES, LABELS, SPLITS_BY, UNKNOWN, VOCABULARY
from pipeline.paper.networks.tables import UNSCORED
from pipeline.training.inputs import Arrays
from udarenie.text.letters import ALPHABET

FOLDER = Path("data/inputs")


def group_arrays(group: Group) -> Arrays:
    examples, labels = group.table(EXAMPLES).arrow(), group.table(LABELS).read()
    vocabulary = group.table(VOCABULARY).arrow()["syllable"].to_pylist()
    padding = len(vocabulary) + 1
    codes = np.full((len(examples), group.syllables), padding, np.int32)
    codes[np.arange(group.syllables) < lengths(examples["codes"])[:, None]] = (
        examples["codes"].combine_chunks().flatten()
    )
    return {
        "words": examples["word"].to_numpy(),
        "codes": codes,
        "targets": pd.Index(labels["label"]).get_indexer(examples["label"].to_numpy()),
        "splits": np.array(SPLITS_BY, object),
        "held_out": np.array([examples[f"split_{split}"].to_numpy() == "test" for split in SPLITS_BY]),
        "vocabulary": np.array(vocabulary, object),
        "letters": letter_numbers(["", *vocabulary, ""]) / len(ALPHABET),
        "labels": labels["label"].to_numpy(),
        "classes": labels["class"].to_numpy(object),
        "stresses": labels[["first", "second"]].to_numpy(),
        "unknown": np.array(UNKNOWN),
        "unscored": np.array(UNSCORED),
    }


def letter_numbers(syllables: list[str]) -> np.ndarray:
    """Each syllable as its letters' places in the alphabet, padded with zeros. A hyphen is 0 too."""
    width = max(map(len, syllables))
    return np.array([[ALPHABET.find(letter) + 1 for letter in syllable.ljust(width)] for syllable in syllables])
