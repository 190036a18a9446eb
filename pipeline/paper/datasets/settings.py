"""The `datasets` section of params.yaml."""

from typing import Literal

from pydantic import Field

from pipeline.core.params import Section

Layout = Literal["separate", "merged", "padded"]


class DatasetSettings(Section):
    key = "datasets"

    seed: int = Field(ge=0)
    test_share: float = Field(gt=0, le=0.5)
    tuning: bool
    layout: Layout
