"""The `lexicon` section of stages/lexicon/params.yaml."""

from pathlib import Path

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from pipeline.core.params import Section, Settings
from pipeline.training.settings import Rate

PARAMS = Path("stages/lexicon/params.yaml")


class StandingWeights(Settings):
    variant: Rate
    dated: Rate
    slip: Rate


class LexiconSettings(Section):
    key = "lexicon"

    sample: float = Field(gt=0, le=1)
    rare_weight: Rate
    name_weight: Rate
    agreement_power: NonNegativeFloat
    standing_weights: StandingWeights
    least_share: Rate
    smoothing: PositiveFloat
    rounds: PositiveInt
