"""How the context model does on labels that it has not seen."""

from typing import Any

import numpy as np
import polars as pl
from scipy.special import softmax

from pipeline.accentor.context.evidence import Evidence, Uses
from pipeline.accentor.context.priors import Fitted


def judge(scores: np.ndarray, evidence: Evidence, uses: Uses, labels: np.ndarray) -> np.ndarray:
    """Whether the likeliest reading is right."""
    chances = evidence.inventory.by_reading(uses.rows, softmax(scores, axis=1))
    return labels >> evidence.inventory.reading[uses.rows, chances.argmax(axis=1)] & 1 == 1


def score(fitted: Fitted, evidence: Evidence, uses: Uses, labels: np.ndarray, sources: pl.Series) -> dict[str, Any]:
    """Errors by source, beside those of always giving a spelling's commonest reading."""
    right = judge(fitted.scores(evidence, uses), evidence, uses, labels)
    rows = pl.DataFrame({"source": sources, "errors": ~right, "errors_without_context": labels & 1 == 0})
    totals = rows.group_by("source").agg(pl.len().alias("homographs"), pl.exclude("source").sum()).sort("source")
    return {row.pop("source"): row for row in totals.to_dicts()}
