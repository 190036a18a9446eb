"""The context model as the arrays that the library reads."""

from collections.abc import Iterable

import numpy as np

from pipeline.accentor.context.evidence import Evidence
from pipeline.accentor.context.priors import Fitted
from udarenie.context.model import TABLES


def export(evidence: Evidence, fitted: Fitted) -> dict[str, np.ndarray]:
    inventory, rows = evidence.inventory, evidence.inventory.homograph_rows
    keyed = np.concatenate([inventory.sense[rows, :, None].astype(np.float32), fitted.sense_vectors], axis=-1)
    distinct, senses = np.unique(keyed.reshape(-1, keyed.shape[-1]), axis=0, return_inverse=True)
    columns = [senses.reshape(fitted.priors.shape), inventory.tag[rows], inventory.reading[rows], inventory.main[rows]]
    columns.append(inventory.coarse_tags[inventory.tag[rows]])
    arrays = {
        **evidence.weights,
        "senses": distinct[:, 1:],
        "tags": evidence.weights["tags"] * fitted.tag_weight,
        "analyses": np.stack(columns, axis=-1).astype(np.uint16),
        "priors": fitted.priors.astype(np.float32),
        "cases": np.outer(fitted.name_odds, inventory.tags.str.starts_with("PROPN")).astype(np.float32),
        "cues": fitted.neighbour_odds.astype(np.float32),
        "metre": np.float32(fitted.metre_weight),
        "senses_names": _joined(name.partition(" ")[0] for name in inventory.senses.gather(distinct[:, 0].astype(int))),
        "tags_names": _joined(inventory.tags),
    }
    for name in TABLES:
        step = (np.abs(arrays[name]).max(axis=1, keepdims=True) / 127 + 1e-12).astype(np.float32)
        arrays |= {name: np.round(arrays[name] / step).astype(np.int8), f"{name}_step": step}
    return arrays


def _joined(names: Iterable[str]) -> np.ndarray:
    return np.frombuffer("\n".join(names).encode(), np.uint8)
