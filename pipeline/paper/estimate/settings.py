"""The `frequency` and `estimate` sections of params.yaml."""

from typing import Literal

from pydantic import PositiveInt

from pipeline.core.params import Section


class FrequencySettings(Section):
    key = "frequency"

    source: Literal["wordfreq", "rnc-frequency"]
    lemmas: PositiveInt


class EstimateSettings(Section):
    key = "estimate"

    model: Literal["networks", "guesser"]
