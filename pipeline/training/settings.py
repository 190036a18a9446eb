"""The `compute` section of params.yaml, and the kinds of value that networks' settings share."""

from typing import Annotated

from pydantic import Field, PositiveInt

from pipeline.core.params import Section, Settings

Share = Annotated[float, Field(ge=0, lt=1)]
Width = Annotated[int, Field(gt=0, le=4096)]
Rate = Annotated[float, Field(gt=0, le=1)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]


class Schedule(Settings):
    """How a network with large tables of vectors is trained."""

    steps: PositiveInt
    batch_size: PositiveInt
    learning_rate: Rate
    table_learning_rate: Rate
    weight_decay: Share


class ComputeSettings(Section):
    key = "compute"

    jobs: PositiveInt
    scheduler: str | None
