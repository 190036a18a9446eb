"""The sections of stages/slovene/params.yaml."""

from pathlib import Path

from pydantic import Field, PositiveInt

from pipeline.core.params import Section
from pipeline.training.letters.settings import Recipe
from pipeline.training.settings import Seed, Share

PARAMS = Path("stages/slovene/params.yaml")


class SourceSettings(Section):
    key = "source"

    lexicon: str
    sample: float = Field(gt=0, le=1)
    seed: Seed


class LearnerSettings(Section):
    key = "learners"

    seed: Seed
    members: PositiveInt
    pruning: Share


class NetworkSettings(Recipe, Section):
    key = "network"

    members: PositiveInt
    tag_dropout: Share
