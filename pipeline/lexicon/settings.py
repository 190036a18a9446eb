"""The `lexicon` section of stages/lexicon/params.yaml."""

from pathlib import Path

from pydantic import Field

from pipeline.core.params import Section

PARAMS = Path("stages/lexicon/params.yaml")


class LexiconSettings(Section):
    key = "lexicon"

    sample: float = Field(gt=0, le=1)
