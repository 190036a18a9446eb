"""The command's model, in a file."""

from pathlib import Path

from pydantic import ValidationError

from pipeline.core.errors import PipelineError
from pipeline.core.files import write_text
from pipeline.prominence.booster.jobs import Model

PATH = Path("data/prominence/model.json")


def save_model(model: Model) -> None:
    write_text(PATH, model.model_dump_json())


def load_model() -> Model:
    try:
        return Model.model_validate_json(PATH.read_bytes())
    except (OSError, ValidationError):
        raise PipelineError(f"{PATH} is missing or damaged: run `make prominence`") from None
