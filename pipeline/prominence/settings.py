"""The sections of stages/prominence/params.yaml."""

from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt

from pipeline.core.params import Section
from pipeline.training.settings import Rate, Seed

PARAMS = Path("stages/prominence/params.yaml")


class AcousticSettings(Section):
    key = "acoustics"

    folder: str | None
    share: float = Field(gt=0, lt=1)


class CorpusSettings(Section):
    key = "corpus"

    russian: str
    seed: Seed


class BoosterSettings(Section):
    key = "booster"

    seed: Seed
    trees: PositiveInt
    leaves: int = Field(ge=2)
    learning_rate: Rate
    smallest_leaf: PositiveInt
    feature_share: Rate
    ridge: PositiveFloat
    ridge_folds: int = Field(ge=2)
    least_uses: PositiveInt
    most_values: PositiveInt
