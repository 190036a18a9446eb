"""The `lexicon` section of params.yaml."""

from pydantic import Field

from pipeline.core.params import Section


class LexiconSettings(Section):
    key = "lexicon"

    sample: float = Field(gt=0, le=1)
