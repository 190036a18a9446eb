"""The stronger model on the classifiers' folds, and on all Russian sentences for the command."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from pipeline.prominence.booster.learner import Booster
from pipeline.prominence.booster.model import Model
from pipeline.prominence.settings import BoosterSettings
from pipeline.prominence.tables import ALL_FOLDS, BOOSTER, RULES, TEACHES
from pipeline.prominence.trial import Trial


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


def release(words: pl.DataFrame, settings: BoosterSettings) -> Model:
    trial = Trial(ALL_FOLDS, words.filter(TEACHES), words.clear())
    _, threshold = trial.judge("tuned", Boosting(trial, settings).inner_chances())
    signs = "".join(sorted(set("".join(trial.train["after"]))))
    return Model(booster=Booster.learn(trial.train, settings), threshold=threshold, signs=signs)
