"""Twins: readings that share a lemma and all its tags, so that plain text cannot part them. Two lists do."""

from pathlib import Path

import numpy as np
import polars as pl

from pipeline.accentor.context.inventory import Inventory
from udarenie.text.letters import drop_yo
from udarenie.text.notation import Notation, read_word

_UNUSUAL = np.log(0.07)


def split_senses(inventory: Inventory, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each homograph's analyses, a change to the sense's vector, and the log odds that the lists give it."""
    rows = slice(0, inventory.homographs + 1)
    sense, main, twins = inventory.sense[rows], inventory.main[rows], _twins(inventory, rows)
    lemmas = inventory.senses.str.split(" ").list.first().to_numpy()
    common = ~inventory.senses.str.contains("PROPN").to_numpy()
    spellings = inventory.spellings[rows].to_numpy()
    changes, odds = np.zeros((*sense.shape, vectors.shape[1]), np.float32), np.zeros(sense.shape, np.float32)
    for line in _lines("usual.txt"):
        for word, stress in map(_read, line):
            listed = twins & ((lemmas == word)[sense] | (spellings == drop_yo(word))[:, None]) & common[sense]
            odds[listed & (main != stress) & (listed & (main == stress)).any(axis=1, keepdims=True)] = _UNUSUAL
    for marked, share, *others in _lines("senses.txt"):
        lemma, stress = _read(marked)
        chosen = twins & ((lemmas == lemma) & common)[sense] & (main == stress)
        odds[chosen] = np.log(2 * float(share))
        if (alike := np.isin(lemmas, others) & common).any():
            changes[chosen] = vectors[alike].mean(axis=0) - vectors[sense[chosen]]
    return changes, odds


def _twins(inventory: Inventory, rows: slice) -> np.ndarray:
    def alike(names: pl.Series, codes: np.ndarray) -> np.ndarray:
        numbers = names.rank("dense").to_numpy()[codes[rows]]
        return numbers[:, :, None] == numbers[:, None]

    lemma = alike(inventory.senses.str.split(" ").list.first(), inventory.sense)
    tag = alike(inventory.tags.str.replace(r"\|(Aspect|Animacy)=\w+", ""), inventory.tag)
    main = inventory.main[rows]
    return (lemma & tag & (main[:, :, None] != main[:, None])).any(axis=2)


def _lines(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def _read(marked: str) -> tuple[str, int]:
    word, (reading,) = read_word(marked, Notation())
    return word, reading.main
