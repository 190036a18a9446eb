"""A trained network as it is stored: a design in JSON and weights in NumPy's format, with no pickle.

A `.keras` file holds the time of saving, so equal networks would get different hashes.
"""

from pathlib import Path
from typing import Literal, NamedTuple, Self
from zipfile import BadZipFile

import numpy as np
from pydantic import BaseModel

from pipeline.core.errors import PipelineError
from pipeline.core.files import atomic, write_text
from pipeline.paper.networks.settings import NetworkSettings


class Answer(NamedTuple):
    """What one output of a network means. Stresses are 0 where the network does not tell them."""

    word_class: str
    first: int
    second: int


class Design(BaseModel):
    """All that is needed to build a network and to read its input and output."""

    format: Literal[1] = 1
    syllables: int
    embedding_size: int
    settings: NetworkSettings
    answers: list[Answer]
    vocabulary: list[str]
    """The syllables with codes 1, 2, …"""

    @property
    def padding(self) -> int:
        """The code that fills out a short word in the padded network."""
        return len(self.vocabulary) + 1


class Network(NamedTuple):
    design: Design
    weights: list[np.ndarray]

    def save(self, folder: Path) -> None:
        write_text(folder / "design.json", self.design.model_dump_json())
        with atomic(folder / "weights.npz") as draft, draft.open("wb") as file:
            np.savez(file, *self.weights)

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            with np.load(folder / "weights.npz") as arrays:
                weights = list(arrays.values())
            return cls(Design.model_validate_json((folder / "design.json").read_bytes()), weights)
        except (OSError, ValueError, EOFError, BadZipFile):
            raise PipelineError(f"the network in {folder} is missing or damaged: run `make repro`") from None
