"""The `frequency` and `estimate` sections of params.yaml."""

from typing import Literal

from pydantic import Field, PositiveInt

from pipeline.core.params import Section

Model = Literal["networks", "guesser"]


class FrequencySettings(Section):
    key = "frequency"

    source: Literal["wordfreq", "rnc-frequency"]
    lemmas: PositiveInt


class EstimateSettings(Section):
    key = "estimate"

    model: Model
    min_families: PositiveInt
    min_weight: float = Field(ge=0, le=1)
