"""Senses that share a lemma and all its tags (за́мок, замо́к), told apart by the words in senses.txt."""

from pathlib import Path

import numpy as np

from pipeline.context.inventory import Inventory
from udarenie.notation import Notation, read_word

_LIST = Path(__file__).with_name("senses.txt")


def split_senses(inventory: Inventory, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each homograph's analyses, a change to the sense's vector, and the logarithm of its listed share."""
    rows = slice(0, inventory.homographs + 1)
    sense, tag, main = inventory.sense[rows], inventory.tag[rows], inventory.main[rows]
    twins = (
        (sense[:, :, None] == sense[:, None]) & (tag[:, :, None] == tag[:, None]) & (main[:, :, None] != main[:, None])
    )
    lemmas = inventory.senses.str.split(" ").list.first().to_numpy()
    common = ~inventory.senses.str.contains("PROPN").to_numpy()
    changes, shares = np.zeros((*sense.shape, vectors.shape[1]), np.float32), np.zeros(sense.shape, np.float32)
    for line in _LIST.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            marked, share, *others = line.split()
            lemma, (reading,) = read_word(marked, Notation())
            chosen = twins.any(axis=2) & ((lemmas == lemma) & common)[sense] & (main == reading.main)
            shares[chosen] = np.log(2 * float(share))
            if (alike := np.isin(lemmas, others) & common).any():
                changes[chosen] = vectors[alike].mean(axis=0) - vectors[sense[chosen]]
    return changes, shares
