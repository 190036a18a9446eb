"""The context model's sections of stages/accentor/params.yaml."""

from pydantic import Field, PositiveFloat, PositiveInt

from pipeline.core.params import Section
from pipeline.training.settings import Schedule, Seed, Share, Width


class VocabularySettings(Section):
    key = "vocabulary"

    forms: PositiveInt
    lexemes: int = Field(gt=0, le=60_000)
    shapes: int = Field(gt=0, le=60_000)
    least_share: Share


class NetworkSettings(Section):
    key = "network"

    seed: Seed
    word_size: Width
    topic_size: Width
    hidden_units: Width
    sense_size: Width
    schedule: Schedule
    negatives: PositiveInt
    dropout: Share
    thinning: PositiveFloat
    label_emphasis: float = Field(gt=0, le=100)
    modern_emphasis: float = Field(gt=0, le=100)


class PriorSettings(Section):
    key = "priors"

    bias_penalty: PositiveFloat
    belief_penalty: PositiveFloat
    cue_penalty: PositiveFloat
    vector_penalty: PositiveFloat
    vector_from_labels: PositiveInt
    unlabelled: PositiveInt
