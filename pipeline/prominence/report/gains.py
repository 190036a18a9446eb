"""The stronger model beside the paper's classifiers."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import polars as pl

from pipeline.core import markdown
from pipeline.prominence.report import names
from pipeline.prominence.report.experiments import Corpus, Experiment
from pipeline.prominence.terms import BOOSTER, FOLDS, PROMINENT, RULES
from pipeline.training.bootstrap import Estimate

_RIVALS = {"half": "as in the paper", "tuned": "with a tuned threshold"}


def metrics(corpus: Corpus) -> dict[str, Any]:
    return {
        "F1": {
            rule: {method: Estimate.of(corpus.first.scores(method, rule)["F1"]).value for method in names.METHODS}
            for rule in RULES
        },
        "gain": {
            rule: Estimate.of(_gain(corpus.first, corpus.best_classifier(rule), rule))._asdict() for rule in RULES
        },
    }


def booster_tables(corpora: Mapping[str, Corpus]) -> dict[str, str]:
    tuned, gains = [], []
    for name, corpus in corpora.items():
        found = {
            "F1, experiment 1": [corpus.first.scores(method, "tuned")["F1"] for method in names.METHODS],
            "F1, experiment 2": [corpus.second.scores(method, "tuned")["F1"] for method in names.METHODS],
            "Top word": [corpus.first.top_word(method, "tuned", PROMINENT) for method in names.METHODS],
        }
        tuned += [[name, label, *map(_percent, row)] for label, row in found.items()]
        for rule, label in _RIVALS.items():
            best, parts = corpus.best_classifier(rule), (corpus.first, corpus.first.where(pl.col("fold") == FOLDS[0]))
            gains.append(
                [name, f"{names.METHODS[best]}, {label}", *(_percent(_gain(each, best, rule), "+") for each in parts)]
            )
    return {
        "tuned": markdown.table(["", "", *names.METHODS.values()], tuned),
        "gains": markdown.table(["", "The best of the three", "All folds", "Fold 1 alone"], gains),
    }


def _gain(experiment: Experiment, rival: str, rule: str) -> np.ndarray:
    return experiment.scores(BOOSTER, "tuned")["F1"] - experiment.scores(rival, rule)["F1"]


def _percent(draws: np.ndarray, sign: str = "") -> str:
    return Estimate.of(draws).percent(sign)
