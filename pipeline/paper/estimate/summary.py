"""The estimates in full, and the few of them that are the project's metrics."""

from typing import Any

import numpy as np
import pandas as pd

from pipeline.paper.datasets.groups import STEPS, STRESS_FINDERS
from pipeline.paper.datasets.tables import SPLITS_BY
from pipeline.paper.estimate import formula, paper
from pipeline.paper.estimate.scores import accuracies, resampled_accuracies
from pipeline.paper.estimate.tables import WHOLE
from pipeline.paper.networks.tables import RUNS
from pipeline.training.bootstrap import interval

DRAWS = 500


def estimate(scores: pd.DataFrame, tallies: pd.DataFrame, weights: np.ndarray, coverage: float) -> dict[str, Any]:
    ours = accuracies(scores)
    draws = list(resampled_accuracies(tallies[tallies["task"].isin(STEPS)], DRAWS))

    def of_class(name: str) -> dict[str, Any]:
        def p_class(table: pd.DataFrame, split: str) -> float:
            return formula.p_class(table, weights, coverage, split, name)

        return {
            "P_C": {split: p_class(ours, split) for split in SPLITS_BY},
            "P_C_interval": {split: interval([p_class(draw, split) for draw in draws]) for split in SPLITS_BY},
            "P": {run: formula.p_run(ours, weights, run, name) for run in RUNS},
            "weight_measured": {
                run: formula.measured_weight(weights, formula.both_steps(ours, run, name)) for run in RUNS
            },
            "table4": {
                "P_C": p_class(paper.TABLE_4, "form"),
                "P": {run: formula.p_run(paper.TABLE_4, weights, run, name) for run in paper.TABLE_5},
            },
        }

    def whole(run: str, task: str) -> dict[str, Any]:
        cells = scores[(scores["run"] == run) & (scores["task"] == task)]
        words = int(cells["words"].sum())
        return {
            "words": words,
            "accuracy": cells["right"].sum() / words if words else np.nan,
            "weighted": formula.weighted(weights, formula.by_length(ours, run, task)),
        }

    return _rounded(
        {
            "coverage": coverage,
            "weights": dict(zip(map(str, formula.LENGTHS), weights, strict=True)),
            **{name: of_class(name) for name in STRESS_FINDERS},
            "end_to_end": {run: {name: whole(run, task) for name, task in WHOLE.items()} for run in RUNS},
        },
        digits=6,
    )


def headline(details: dict[str, Any], corpus: dict[str, int], networks: int) -> dict[str, Any]:
    """Few enough figures that `dvc metrics diff` fits a screen."""
    classes = {name: details[name] for name in STRESS_FINDERS}
    metrics = {
        **{f"P_{name}": found["P_C"]["form"] for name, found in classes.items()},
        "by_lemma": {f"P_{name}": found["P_C"]["lemma"] for name, found in classes.items()},
        "table4": {f"P_{name}": found["table4"]["P_C"] for name, found in classes.items()},
        "end_to_end": {
            split: {name: found["accuracy"] for name, found in details["end_to_end"][split].items()}
            for split in SPLITS_BY
        },
        "coverage": details["coverage"],
        "corpus": corpus,
        "networks": networks,
    }
    return _rounded(metrics, digits=4)


def _rounded(value: Any, digits: int) -> Any:
    """Ready for JSON: what could not be measured is null."""
    if isinstance(value, dict):
        return {key: _rounded(item, digits) for key, item in value.items()}
    if isinstance(value, list):
        return [_rounded(item, digits) for item in value]
    if isinstance(value, float):
        return None if np.isnan(value) else round(float(value), digits)
    return value
