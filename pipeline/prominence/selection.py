"""Each classifier's best set of features, found by adding the most useful group at each step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
import polars as pl

from pipeline.prominence.classifiers import CLASSIFY
from pipeline.prominence.features import GROUPS, NEED_A_PARSE, Statistics, as_names
from pipeline.prominence.terms import BASELINE, CLASSIFIERS, RULES
from pipeline.prominence.trial import Pair, Trial
from pipeline.training.workers import run_jobs

Groups = frozenset[str]


@dataclass(frozen=True)
class Selection:
    method: str
    trial: Trial

    @property
    def cost(self) -> int:
        return len(self.trial.train) * (10 if self.method == "crf" else 1)

    def run(self) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The predictions, and the rankings. Each rule has the features that suit it."""
        pairs, outer = list(map(_described, self.trial.inner())), _described((self.trial.train, self.trial.test))
        inner = cache(lambda groups: np.concatenate([self._chances(pair, groups) for pair in pairs]))
        answers, rankings = [], []
        for rule in RULES:
            ranked, size = self._rank(rule, inner)
            kept = frozenset(ranked[:size])
            answers.append(self.trial.answer(self.method, rule, self._chances(outer, kept), inner(kept)))
            ranking = (
                pl.DataFrame({"group": ranked}).with_row_index("rank", 1).with_columns(kept=pl.col("rank") <= size)
            )
            rankings.append(ranking.join(answers[-1].select("language", "method", "rule", "tested")[:1], how="cross"))
        return pl.concat(answers), pl.concat(rankings)

    def _rank(self, rule: str, inner: Callable[[Groups], np.ndarray]) -> tuple[list[str], int]:
        """The groups in order, and how many of them make the best set."""
        left, taken, steps = self._groups(), list[str](), []
        while left:
            scores = {group: self.trial.judge(rule, inner(frozenset([*taken, group])))[0] for group in left}
            left.remove(best := max(left, key=scores.__getitem__))
            taken.append(best)
            steps.append(scores[best])
        return taken, 1 + int(np.argmax(steps))

    def _groups(self) -> list[str]:
        parsed = (self.trial.train["relation"] != "").any()
        return ["word"] if self.method == BASELINE else [name for name in GROUPS if parsed or name not in NEED_A_PARSE]

    def _chances(self, pair: Pair, groups: Groups) -> np.ndarray:
        classify = CLASSIFY["entropy" if self.method == BASELINE else self.method]
        return classify(*pair, [column for group in GROUPS if group in groups for column in GROUPS[group]])


def cross_validate(corpora: dict[str, pl.DataFrame]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Every method's predictions and rankings."""
    trials = [trial for words in corpora.values() for trial in Trial.all_of(words)]
    jobs = [Selection(method, trial) for trial in trials for method in (BASELINE, *CLASSIFIERS)]
    answers, rankings = zip(*run_jobs(dict(enumerate(jobs)), "The classifiers").values(), strict=True)
    return pl.concat(answers), pl.concat(rankings)


def _described(pair: Pair) -> Pair:
    statistics = Statistics.learn(pair[0])
    return as_names(statistics.describe(pair[0])), as_names(statistics.describe(pair[1]))
