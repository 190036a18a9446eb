"""The command's model, in a file."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from pipeline.core.errors import PipelineError
from pipeline.core.files import write_text
from pipeline.prominence.booster.learner import Booster

PATH = Path("data/prominence/model.json")


class Model(BaseModel):
    format: Literal[1] = 1
    booster: Booster
    threshold: float
    signs: str
    """The punctuation that its corpus had. Other signs would only mislead it."""

    def save(self) -> None:
        write_text(PATH, self.model_dump_json())

    @classmethod
    def load(cls) -> Self:
        try:
            return cls.model_validate_json(PATH.read_bytes())
        except (OSError, ValidationError):
            raise PipelineError(f"{PATH} is missing or damaged: run `make prominence`") from None
