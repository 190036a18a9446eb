"""Writing the model's arrays, in the form that udarenie/model/archives.py reads."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from pipeline.core.files import atomic
from udarenie.model.archives import FORMAT


def write_arrays(path: Path, arrays: Mapping[str, np.ndarray], compressed: bool = True) -> None:
    with atomic(path) as draft, draft.open("wb") as file:
        (np.savez_compressed if compressed else np.savez)(file, allow_pickle=False, format=FORMAT, **arrays)
