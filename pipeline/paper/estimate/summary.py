"""The estimates in full, and the few of them that are the project's metrics."""

from typing import Any

import numpy as np

from pipeline.paper.datasets.groups import STRESS_FINDERS
from pipeline.paper.datasets.tables import SPLITS_BY
from pipeline.paper.estimate import formula, paper
from pipeline.paper.estimate.accuracies import LENGTHS, as_row
from pipeline.paper.estimate.figures import Figure, Figures
from pipeline.paper.estimate.tables import WHOLE
from pipeline.paper.networks.tables import RUNS

TABLE_4 = as_row(paper.TABLE_4.unstack())
NOT_MEASURABLE = "not measurable"


def details(figures: Figures) -> dict[str, Any]:
    def of_class(name: str) -> dict[str, Any]:
        splits = {split: figures.p_class(split, name).estimate for split in SPLITS_BY}
        runs = {run: figures.p_run(run, name) for run in RUNS}
        return {
            "P_C": {split: found.value for split, found in splits.items()},
            "P_C_interval": {split: [found.low, found.high] for split, found in splits.items()},
            "P": {run: found.estimate.value for run, found in runs.items()},
            "weight_measured": {run: found.weight_measured for run, found in runs.items()},
            "table4": {
                "P_C": table_4_estimate(figures, name),
                "P": {run: formula.p_run(TABLE_4, figures.weights, run, name).item() for run in paper.TABLE_5},
            },
        }

    def whole(run: str, name: str) -> dict[str, Any]:
        found = figures.end_to_end(run, name)
        return {
            "words": found.words,
            "families": found.families,
            "accuracy": found.estimate.value,
            "interval": [found.estimate.low, found.estimate.high],
            "weighted": figures.end_to_end_weighted(run, name).estimate.value,
        }

    return _rounded(
        {
            "model": figures.settings.model,
            "coverage": figures.coverage,
            "weights": dict(zip(map(str, LENGTHS), figures.weights, strict=True)),
            **{name: of_class(name) for name in STRESS_FINDERS},
            "end_to_end": {run: {name: whole(run, name) for name in WHOLE} for run in RUNS},
        },
        digits=6,
    )


def table_4_estimate(figures: Figures, name: str) -> float:
    """What the paper's own accuracies give under our weights and coverage."""
    return formula.p_class(TABLE_4, figures.weights, figures.coverage, "form", name).item()


def metrics(figures: Figures, corpus: dict[str, int], networks: int) -> dict[str, Any]:
    """Few enough that `dvc metrics diff` fits a screen.

    It shows only what has changed, so a figure's interval and its number of test words share one line.
    """
    found: dict[str, Any] = {}
    for name, figure in figures.headline().items():
        *sections, key = name.split(".")
        section = found
        for part in sections:
            section = section.setdefault(part, {})
        section |= {key: figure.estimate.value, f"{key}_95": _interval_and_size(figure)}
    found["table4"] = {f"P_{name}": table_4_estimate(figures, name) for name in STRESS_FINDERS}
    return _rounded({**found, "coverage": figures.coverage, "corpus": corpus, "networks": networks}, digits=4)


def with_interval(value: float | None, low: float | None, high: float | None) -> str:
    return NOT_MEASURABLE if value is None or np.isnan(value) else f"{value:.4f} ({low:.4f}–{high:.4f})"


def _interval_and_size(figure: Figure) -> str:
    interval = f"{figure.estimate.low:.3f}-{figure.estimate.high:.3f}" if figure.measurable else "too few:"
    return f"{interval} n={figure.words}"


def _rounded(value: Any, digits: int) -> Any:
    """Ready for JSON: what could not be measured is null."""
    if isinstance(value, dict):
        return {key: _rounded(item, digits) for key, item in value.items()}
    if isinstance(value, list):
        return [_rounded(item, digits) for item in value]
    if isinstance(value, float):
        return None if np.isnan(value) else round(float(value), digits)
    return value
