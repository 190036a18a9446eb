"""The sections of params.yaml that shape the networks and their training."""

from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from pipeline.core.params import Section
from pipeline.training.settings import Rate, Seed, Share, Width

Passes = Annotated[list[PositiveFloat], Field(min_length=1)]


class NetworkSettings(Section):
    key = "network"

    input: Literal["codes", "letters"]
    embedding_sizes: list[Width] = Field(min_length=1)
    sequence_layer: Literal["gru", "conv1d"]
    sequence_from_vocabulary: int = Field(ge=0)
    sequence_units: Width
    dense_units: Width
    dropout: Share


class TrainSettings(Section):
    key = "train"

    seed: Seed
    loss: Literal["mse", "cross_entropy"]
    label_smoothing: Share
    learning_rate: Rate
    weight_decay: Share
    batch_size: PositiveInt
    warmup: Share
    min_batches: PositiveInt
    min_steps: PositiveInt
    forgetting: float = Field(ge=0)
    tuning_share: float = Field(gt=0, le=0.5)


class EpochSettings(Section):
    """For each step, the passes over each group from the shortest words up. The last holds for longer words."""

    key = "epochs"

    initial: Passes
    one_stress: Passes
    two_stress: Passes
