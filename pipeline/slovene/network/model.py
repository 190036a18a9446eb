"""The trained networks, with the tags that they can be told, as plain arrays."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from pipeline.core.archives import write_arrays
from pipeline.core.errors import PipelineError
from pipeline.slovene.tags import Tags
from udarenie.errors import ModelError
from udarenie.model.archives import read_arrays

PATH = Path("data/slovene/model.npz")


class Model(NamedTuple):
    members: list[dict[str, np.ndarray]]
    multext: dict[str, Tags]

    def save(self) -> None:
        arrays = {f"{at}/{name}": array for at, member in enumerate(self.members) for name, array in member.items()}
        write_arrays(PATH, arrays | {"multext": np.array([(name, *tags) for name, tags in self.multext.items()])})

    @classmethod
    def load(cls) -> Self:
        try:
            arrays = read_arrays(PATH)
        except ModelError:
            raise PipelineError(f"{PATH} is missing or damaged: run `make slovene`") from None
        multext = {name: Tags(*values) for name, *values in arrays.pop("multext").tolist()}
        members: dict[str, dict[str, np.ndarray]] = {}
        for key, array in arrays.items():
            member, name = key.split("/")
            members.setdefault(member, {})[name] = array
        return cls(list(members.values()), multext)
