"""What shapes a network over letters, and its training. The root's params.yaml explains each value."""

from typing import Annotated

from pydantic import Field, PositiveFloat, PositiveInt

from pipeline.core.params import Settings
from pipeline.training.settings import Schedule, Seed, Share, Width
from udarenie.guesser.encoding import REACH

Window = Annotated[list[Annotated[int, Field(ge=0, le=REACH)]], Field(min_length=2, max_length=2)]


class Recipe(Settings):
    seed: Seed
    windows: list[Window] = Field(min_length=1)
    runs: PositiveInt
    run_size: Width
    letter_size: Width
    word_units: Width
    dense_units: Width
    gru_units: Width
    schedule: Schedule
    family_damping: float = Field(ge=0, le=1)
    length_weights: list[PositiveFloat] = Field(min_length=1)
    as_new: Share
    novelty: PositiveFloat
    run_dropout: Share
    untold: Share

    @property
    def spans(self) -> list[tuple[int, int]]:
        return [(left, right) for left, right in self.windows]
