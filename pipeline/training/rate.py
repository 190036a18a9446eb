"""The learning rate of every network here."""

from typing import Any

from pipeline.training.backend import keras


def warm_cosine(peak: float, steps: int, warmup: int) -> Any:
    return keras.optimizers.schedules.CosineDecay(0.0, steps - warmup, warmup_target=peak, warmup_steps=warmup)
