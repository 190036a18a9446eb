"""The paper's nine learners, under their names in Weka, on each of its 54 tasks."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from scipy.sparse import csr_matrix, hstack
from sklearn.ensemble import (
    AdaBoostClassifier,
    BaggingClassifier,
    GradientBoostingClassifier,
    RandomForestClassifier,
)
from sklearn.naive_bayes import CategoricalNB
from sklearn.tree import DecisionTreeClassifier

from pipeline.slovene.learners.trainer.aode import AODE
from pipeline.slovene.settings import LearnerSettings
from pipeline.training.inputs import Arrays
from pipeline.training.workers import run_jobs


def trees(settings: LearnerSettings) -> dict[str, Any]:
    """The study's page says how each differs from Weka's."""
    seeded, many = {"random_state": settings.seed}, {"n_estimators": settings.members, "random_state": settings.seed}

    def tree(**options: Any) -> DecisionTreeClassifier:
        return DecisionTreeClassifier(criterion="entropy", **options, **seeded)

    return {
        "ADTree": GradientBoostingClassifier(max_depth=2, learning_rate=0.5, max_features=0.3, **many),
        "RandomTree": tree(max_features="sqrt"),
        "REPTree": tree(min_samples_leaf=2, ccp_alpha=settings.pruning),
        "J48": tree(min_samples_leaf=2),
        "Bagging": BaggingClassifier(tree(min_samples_leaf=2), **many),
        "AdaBoostM1": AdaBoostClassifier(tree(min_samples_leaf=2), **many),
        "RandomCommittee": RandomForestClassifier(criterion="entropy", bootstrap=False, **many),
    }


@dataclass(frozen=True)
class Task:
    """One vowel, fold and set of attributes."""

    codes: np.ndarray
    """Each attribute's values are numbered. The counts keep their order, and come first."""
    counts: int
    labels: np.ndarray
    tested: np.ndarray
    settings: LearnerSettings

    @property
    def cost(self) -> int:
        return len(self.labels)

    def run(self) -> dict[str, np.ndarray]:
        sizes = (self.codes.max(axis=0) + 1).tolist()
        one_hot = np.zeros((len(self.codes), sum(sizes)), np.float32)
        np.put_along_axis(one_hot, self.codes + np.cumsum([0, *sizes[:-1]]), 1, axis=1)
        parts = [self.codes[:, : self.counts], one_hot[:, sum(sizes[: self.counts]) :]]
        ordered = hstack(list(map(csr_matrix, parts)), "csr", np.float32)
        return {
            "NaiveBayes": self._predict(CategoricalNB(min_categories=sizes), self.codes),
            "AODE": self._predict(AODE(sizes), one_hot),
            **{name: self._predict(learner, ordered) for name, learner in trees(self.settings).items()},
        }

    def _predict(self, learner: Any, rows: Any) -> np.ndarray:
        known = self.labels[~self.tested]
        if len(np.unique(known)) < 2:  # A tiny sample may have nothing to tell apart.
            return np.full(self.tested.sum(), known.max(initial=0))
        return learner.fit(rows[~self.tested], known).predict(rows[self.tested])


def cross_validate(tasks: dict[str, Arrays], settings: LearnerSettings) -> pl.DataFrame:
    """What each learner said of each syllable that a task tests."""
    jobs = {
        name: Task(task["codes"], int(task["counts"]), task["labels"], task["tested"], settings)
        for name, task in tasks.items()
    }
    return pl.concat(
        pl.DataFrame({"form": tasks[name]["form"], "syllable": tasks[name]["syllable"]}).with_columns(
            attributes=pl.lit(str(tasks[name]["attributes"])),
            method=pl.lit(method),
            said=pl.Series(said, dtype=pl.Int8),
        )
        for name, found in run_jobs(jobs, "The nine learners").items()
        for method, said in found.items()
    )
