"""How the context model does on labels that it has not seen."""

from typing import Any

import numpy as np
import polars as pl
from scipy.special import softmax

from pipeline.accentor.context.evidence import Uses
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.priors import Fitted


def judge(scores: np.ndarray, inventory: Inventory, uses: Uses, labels: np.ndarray) -> np.ndarray:
    """Whether the likeliest reading is right."""
    chances = inventory.by_reading(uses.rows, softmax(scores, axis=1))
    return labels >> inventory.reading[uses.rows, chances.argmax(axis=1)] & 1 == 1


def score(fitted: Fitted, inventory: Inventory, uses: Uses, labels: np.ndarray, sources: pl.Series) -> dict[str, Any]:
    """Errors by source, beside those of always giving a spelling's commonest reading."""
    right = judge(fitted.scores(inventory, uses), inventory, uses, labels)
    rows = pl.DataFrame({"source": sources, "errors": ~right, "errors_without_context": labels & 1 == 0})
    totals = rows.group_by("source").agg(pl.len().alias("homographs"), pl.exclude("source").sum()).sort("source")
    return {row.pop("source"): row for row in totals.to_dicts()}
