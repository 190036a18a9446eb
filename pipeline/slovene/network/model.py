"""The command's model as plain arrays: the trained networks, the tags that they can be told, and the lexicon."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from pipeline.core.archives import write_arrays
from pipeline.core.errors import PipelineError
from pipeline.slovene.lookup import Lexicon
from pipeline.slovene.tags import Tags
from udarenie.errors import ModelError
from udarenie.model.archives import read_arrays

PATH = Path("data/slovene/model.npz")
HOW_TO_BUILD = "run `make slovene-model`, which is `dvc repro stages/slovene/dvc.yaml:slovene_model`"


class Model(NamedTuple):
    members: list[dict[str, np.ndarray]]
    multext: dict[str, Tags]
    lexicon: Lexicon
    """Empty in a model that version 0.3.0 stored."""

    def save(self) -> None:
        arrays = {f"{at}/{name}": array for at, member in enumerate(self.members) for name, array in member.items()}
        arrays |= {f"lexicon/{name}": array for name, array in self.lexicon._asdict().items()}
        write_arrays(PATH, arrays | {"multext": np.array([(name, *tags) for name, tags in self.multext.items()])})

    @classmethod
    def load(cls) -> Self:
        try:
            arrays = read_arrays(PATH)
        except ModelError:
            raise PipelineError(f"{PATH} is missing or damaged: {HOW_TO_BUILD}") from None
        multext = {name: Tags(*values) for name, *values in arrays.pop("multext").tolist()}
        parts: dict[str, dict[str, np.ndarray]] = {}
        for key, array in arrays.items():
            part, name = key.split("/")
            parts.setdefault(part, {})[name] = array
        lexicon = Lexicon(**parts.pop("lexicon")) if "lexicon" in parts else Lexicon.of([])
        return cls(list(parts.values()), multext, lexicon)
