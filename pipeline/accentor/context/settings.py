"""The context model's sections of stages/accentor/params.yaml, which says what each value means."""

from typing import Annotated

from pydantic import Field, NegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from pipeline.core.params import Section, Settings
from pipeline.training.settings import Rate, Schedule, Seed, Share, Width

_Emphasis = Annotated[float, Field(gt=0, le=100)]


class CorpusSettings(Section):
    key = "corpus"

    sense_from_uses: NonNegativeInt
    unlikely_share: Share


class NetworkSettings(Section):
    key = "network"

    seed: Seed
    word_size: Width
    topic_size: Width
    hidden_units: Width
    sense_size: Width
    spread: PositiveFloat
    meaning_spread: PositiveFloat
    schedule: Schedule
    negatives: PositiveInt
    analyses: PositiveInt
    faint_share: Share
    wrong_case: Rate
    dropout: Share
    line_breaks: Share
    lone_sentences: Share
    thinning: PositiveFloat
    unambiguous_rate: Rate
    plain_share: Rate
    label_emphasis: _Emphasis
    modern_emphasis: _Emphasis


class NameOdds(Settings):
    lower_case: float
    capital: float
    either: float

    @property
    def by_case(self) -> list[float]:
        """In the order in which the library numbers the letter cases."""
        return [self.lower_case, self.capital, self.either]


class NormOdds(Settings):
    variant: NegativeFloat
    dated: NegativeFloat
    slip: NegativeFloat


class YoSettings(Settings):
    written: Rate
    smoothing: PositiveFloat
    most_share: Share


class PriorSettings(Section):
    key = "priors"

    feature_penalty: PositiveFloat
    bias_penalty: PositiveFloat
    belief_penalty: PositiveFloat
    cue_penalty: PositiveFloat
    vector_penalty: PositiveFloat
    vector_from_labels: PositiveInt
    iterations: PositiveInt
    name_odds: NameOdds
    norm_odds: NormOdds
    review_slack: PositiveFloat
    most_correction: PositiveFloat
    yo: YoSettings
    seed: Seed
    unlabelled: PositiveInt
    rounds: PositiveInt
    first_share_uses: PositiveFloat
