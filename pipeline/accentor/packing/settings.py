"""The sections of stages/accentor/params.yaml that packing reads."""

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from pipeline.core.params import Section
from pipeline.training.settings import Rate, Share


class AnalysisSettings(Section):
    key = "analyses"

    tag_from_rows: NonNegativeInt
    modern_millions: NonNegativeInt
    rare_weight: Rate
    agreement_power: NonNegativeFloat
    smoothing: PositiveFloat
    rounds: PositiveInt


class VocabularySettings(Section):
    key = "vocabulary"

    forms: PositiveInt
    lexemes: int = Field(gt=0, le=60_000)
    shapes: int = Field(gt=0, le=60_000)
    least_share: Share
