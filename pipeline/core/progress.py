"""Progress bars with the remaining time."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def progress(items: Iterable[Any] | None, label: str, **options: Any) -> tqdm:
    """A log file gets a line now and then, where a terminal gets a live bar."""
    interval = 0.2 if sys.stderr.isatty() else 15
    return tqdm(items, desc=label, mininterval=interval, maxinterval=60, miniters=1, smoothing=0, **options)
