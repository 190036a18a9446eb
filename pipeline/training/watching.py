"""What a person sees of one network's training: its progress, and a failure. None of it changes the result."""

import math
from collections.abc import Iterable

from pipeline.core.errors import PipelineError
from pipeline.core.progress import progress

_WEIGHT_OF_LAST_STEP = 0.01


def watch(losses: Iterable[float], steps: int, name: str) -> None:
    """Take every step, showing a moving average of the loss."""
    average = 0.0
    with progress(losses, name, total=steps, delay=5) as bar:
        for loss in bar:
            if not math.isfinite(average := average + _WEIGHT_OF_LAST_STEP * (loss - average)):
                raise PipelineError(f"the {name}'s training diverged: lower its learning rates")
            bar.set_postfix_str(f"loss {average:.3f}", refresh=False)
