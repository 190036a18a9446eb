"""The sections of stages/accentor/params.yaml."""

from pathlib import Path

from pydantic import PositiveFloat

from pipeline.core.params import Section
from pipeline.training.letters.settings import Recipe
from pipeline.training.settings import Share

PARAMS = Path("stages/accentor/params.yaml")


class GuesserSettings(Recipe, Section):
    key = "guesser"

    name_emphasis: PositiveFloat
    hide_yo: Share
    test_share: Share
    calibration_share: Share
    rounding_levels: PositiveFloat
