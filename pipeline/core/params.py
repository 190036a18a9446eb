"""Reading params.yaml. Each subject declares its own section, as a subclass of `Section`."""

from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError
from ruamel.yaml import YAML, YAMLError

from pipeline.core.errors import PipelineError

PARAMS = Path("params.yaml")


class Settings(BaseModel):
    """Values that are checked strictly: no unknown key, and no `true` or "5" for a number."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class Section(Settings):
    key: ClassVar[str]

    @classmethod
    def load(cls, path: Path = PARAMS) -> Self:
        try:
            return cls.model_validate(read_yaml(path).get(cls.key))
        except ValidationError as error:
            fault = error.errors()[0]
            name = ".".join(map(str, [cls.key, *fault["loc"]]))
            found = "" if isinstance(fault["input"], dict) else f" is {fault['input']!r}"
            raise PipelineError(f"{path}: {name}{found}: {fault['msg']}") from None


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        return YAML(typ="safe").load(path) or {}
    except YAMLError as error:
        raise PipelineError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
