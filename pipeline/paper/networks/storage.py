"""A trained network as it is stored: a design in JSON and weights in NumPy's format, with no pickle.

A `.keras` file holds the time of saving, so equal networks would get different hashes.
"""

from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import pyarrow as pa

from pipeline.core.errors import PipelineError
from pipeline.core.files import atomic, write_json, write_text
from pipeline.paper.datasets.groups import Group
from pipeline.paper.networks.tables import CURVES, FOLDER, INDEX, PREDICTIONS, network_folder, result_table
from pipeline.paper.networks.trainer.design import Design, Network
from pipeline.paper.networks.trainer.train import Trained


def save_step(step: str, trained: dict[str, Trained]) -> None:
    for name, (network, predictions, curves) in trained.items():
        save_network(network, network_folder(group := Group.named(name)))
        result_table(group, PREDICTIONS).write(pa.table(predictions))
        result_table(group, CURVES).write(CURVES.from_rows(curves))
    write_json(FOLDER / step / INDEX, {name: each.network.design.embedding_size for name, each in trained.items()})


def save_network(network: Network, folder: Path) -> None:
    write_text(folder / "design.json", network.design.model_dump_json())
    with atomic(folder / "weights.npz") as draft, draft.open("wb") as file:
        np.savez(file, *network.weights)


def load_network(folder: Path) -> Network:
    try:
        with np.load(folder / "weights.npz") as arrays:
            weights = list(arrays.values())
        return Network(Design.model_validate_json((folder / "design.json").read_bytes()), weights)
    except (OSError, ValueError, EOFError, BadZipFile):
        raise PipelineError(f"the network in {folder} is missing or damaged: run `make repro`") from None
