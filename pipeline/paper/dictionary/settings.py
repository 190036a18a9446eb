"""The `source` section of params.yaml."""

from typing import Literal

from pydantic import Field

from pipeline.core.params import Section, Settings


class SiteSettings(Settings):
    url: str = Field(pattern=r"^https?://[\w.\[\]:-]+(/[^?#\s]*)?$")
    delay: float = Field(ge=0)
    retries: int = Field(ge=0)
    min_articles: int = Field(ge=1)


class SourceSettings(Section):
    key = "source"

    kind: Literal["zaliznyak", "lexicon", "site", "file"]
    sample: float = Field(gt=0, le=1)
    file: str
    licence: str = Field(pattern=r"^[a-z0-9.-]+$")
    site: SiteSettings
