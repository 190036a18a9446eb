"""Readings that share a lemma and a tag, as за́мок and замо́к do. Plain text cannot part them, so a list does.

senses.txt gives each meaning words that are used like it, and a share for the forms that the lexicon has not reviewed.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from pipeline.accentor.context.inventory import Inventory
from udarenie.text.notation import Notation, read_word


class Listed(NamedTuple):
    """What the list says of each analysis of each homograph. Where it says nothing, it is 0."""

    vector_changes: np.ndarray
    """What to add to the vector of its sense, to make it the mean of the words that are used like it."""
    log_odds: np.ndarray


def read_senses(inventory: Inventory, sense_vectors: np.ndarray) -> Listed:
    rows = inventory.homograph_rows
    sense, main, unreviewed = inventory.sense[rows], inventory.main[rows], inventory.standing[rows] == 0
    lemmas, is_common = _lemmas(inventory).to_numpy(), ~inventory.senses.str.contains("PROPN").to_numpy()
    eligible = _differ_in_stress_alone(inventory) & is_common[sense]
    changes, log_odds = np.zeros((*sense.shape, sense_vectors.shape[1]), np.float32), np.zeros(sense.shape, np.float32)

    for marked, share, *used_alike in _lines():
        lemma, stress = _read_marked(marked)
        named = eligible & (lemmas == lemma)[sense] & (main == stress)
        log_odds[named & unreviewed] = np.log(2 * float(share))  # An even share of two meanings changes nothing.
        if (alike := np.isin(lemmas, used_alike) & is_common).any():
            changes[named] = sense_vectors[alike].mean(axis=0) - sense_vectors[sense[named]]
    return Listed(changes, log_odds)


def _differ_in_stress_alone(inventory: Inventory) -> np.ndarray:
    """For each analysis of each homograph, whether another has its lemma and tag, but is stressed elsewhere."""
    rows = inventory.homograph_rows
    lemmas = _lemmas(inventory).rank("dense").to_numpy()
    tags = inventory.tags.str.replace(r"\|(Aspect|Animacy)=\w+", "").rank("dense").to_numpy()
    same_form = _equal_pairs(lemmas[inventory.sense[rows]]) & _equal_pairs(tags[inventory.tag[rows]])
    return (same_form & ~_equal_pairs(inventory.main[rows])).any(axis=2)


def _equal_pairs(values: np.ndarray) -> np.ndarray:
    """For each row and each two of its slots, whether they hold the same value."""
    return values[:, :, None] == values[:, None, :]


def _lemmas(inventory: Inventory) -> pl.Series:
    """The lemma of each sense."""
    return inventory.senses.str.split(" ").list.first()


def _lines() -> list[list[str]]:
    lines = Path(__file__).with_name("senses.txt").read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def _read_marked(marked: str) -> tuple[str, int]:
    """The word without its mark, and its stressed syllable."""
    word, (reading,) = read_word(marked, Notation())
    return word, reading.main
