"""The stronger model on the classifiers' folds, and on all Russian sentences for the command."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import polars as pl
from pydantic import BaseModel

from pipeline.prominence.booster.learner import Booster
from pipeline.prominence.settings import BoosterSettings
from pipeline.prominence.terms import ALL_FOLDS, BOOSTER, RULES, TEACHES
from pipeline.prominence.trial import Trial
from pipeline.training.workers import run_jobs


class Model(BaseModel):
    """What the command needs."""

    format: Literal[1] = 1
    booster: Booster
    threshold: float
    signs: str
    """The punctuation that its corpus had. Other signs would only mislead it."""


@dataclass(frozen=True)
class Boosting:
    trial: Trial
    settings: BoosterSettings

    @property
    def cost(self) -> int:
        return len(self.trial.train)

    def run(self) -> pl.DataFrame:
        chances, inner = Booster.learn(self.trial.train, self.settings).chances(self.trial.test), self.inner_chances()
        return pl.concat(self.trial.answer(BOOSTER, rule, chances, inner) for rule in RULES)

    def inner_chances(self) -> np.ndarray:
        return np.concatenate([Booster.learn(known, self.settings).chances(held) for known, held in self.trial.inner()])


def cross_validate(corpora: dict[str, pl.DataFrame], settings: BoosterSettings) -> pl.DataFrame:
    jobs = [Boosting(trial, settings) for words in corpora.values() for trial in Trial.all_of(words)]
    return pl.concat(run_jobs(dict(enumerate(jobs)), "The booster").values())


def release(corpora: dict[str, pl.DataFrame], settings: BoosterSettings) -> Model:
    trial = Trial(ALL_FOLDS, corpora["ru"].filter(TEACHES), corpora["ru"].clear())
    _, threshold = trial.judge("tuned", Boosting(trial, settings).inner_chances())
    signs = "".join(sorted(set("".join(trial.train["after"]))))
    return Model(booster=Booster.learn(trial.train, settings), threshold=threshold, signs=signs)
