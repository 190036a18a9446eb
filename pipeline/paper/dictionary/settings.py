"""The `source` section of params.yaml."""

from typing import Literal

from pydantic import Field, field_validator

from pipeline.core.params import Section, Settings
from udarenie.errors import EncodingError
from udarenie.text.decoding import check_encoding


class SiteSettings(Settings):
    url: str = Field(pattern=r"^https?://[\w.\[\]:-]+(/[^?#\s]*)?$")
    delay: float = Field(ge=0)
    retries: int = Field(ge=0)
    min_articles: int = Field(ge=1)


class SourceSettings(Section):
    key = "source"

    kind: Literal["zaliznyak", "lexicon", "site", "file"]
    sample: float = Field(gt=0, le=1)
    max_rejected: float = Field(default=0.1, ge=0, le=1)
    file: str
    encoding: str | None = None
    licence: str = Field(pattern=r"^[a-z0-9.-]+$")
    site: SiteSettings

    @field_validator("encoding")
    @classmethod
    def _is_an_encoding(cls, name: str | None) -> str | None:
        try:
            return None if name is None else check_encoding(name)
        except EncodingError as error:
            raise ValueError(str(error)) from None
