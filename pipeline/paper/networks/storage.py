"""A trained network as it is stored: a design in JSON and weights in NumPy's format, with no pickle.

A `.keras` file holds the time of saving, so equal networks would get different hashes.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from pipeline.core.errors import PipelineError
from pipeline.core.files import atomic, read_json, write_json, write_text
from pipeline.paper.datasets.groups import STEPS, Group
from pipeline.paper.networks.inference import weight_shapes
from pipeline.paper.networks.tables import CURVES, FOLDER, INDEX, PREDICTIONS, network_folder, result_table
from pipeline.paper.networks.trainer.design import Design, Network

if TYPE_CHECKING:  # The trainer is slow to import.
    from pipeline.paper.networks.trainer.train import Trained

_DESIGN = "design.json"
_WEIGHTS = "weights.npz"


def save_step(step: str, trained: dict[str, "Trained"]) -> None:
    for name, (network, predictions, curves) in trained.items():
        save_network(network, network_folder(group := Group.named(name)))
        result_table(group, PREDICTIONS).write(pa.table(predictions))
        result_table(group, CURVES).write(CURVES.from_rows(curves))
    write_json(FOLDER / step / INDEX, {name: each.network.design.embedding_size for name, each in trained.items()})


def save_network(network: Network, folder: Path) -> None:
    write_text(folder / _DESIGN, network.design.model_dump_json())
    with atomic(folder / _WEIGHTS) as draft, draft.open("wb") as file:
        np.savez(file, *network.weights)


def stored_groups(root: Path) -> set[Group]:
    """The groups that have a network. A dictionary may have no words for the others."""
    try:
        return {Group.named(name) for step in STEPS for name in read_json(root / step / INDEX)}
    except (OSError, ValueError, TypeError, AttributeError):
        raise PipelineError(f"{root} does not hold trained networks: run `make repro`") from None


def load_network(folder: Path) -> Network:
    try:
        design = Design.model_validate_json((folder / _DESIGN).read_bytes())
    except (OSError, ValueError):
        raise _damaged(folder / _DESIGN) from None
    try:
        with (folder / _WEIGHTS).open("rb") as file, np.load(file) as arrays:
            weights = [np.asarray(array, np.float32) for array in arrays.values()]
    except Exception:  # NumPy and zipfile have a different error for each place that damage can hit.
        raise _damaged(folder / _WEIGHTS) from None
    if [array.shape for array in weights] != list(weight_shapes(design).values()):
        raise PipelineError(f"{folder / _WEIGHTS} does not fit the {_DESIGN} beside it: run `make repro`")
    if not all(np.isfinite(array).all() for array in weights):
        raise PipelineError(f"{folder / _WEIGHTS} has weights that are not numbers: it is damaged or training diverged")
    return Network(design, weights)


def _damaged(file: Path) -> PipelineError:
    return PipelineError(f"{file} is missing or damaged: run `make repro`")
