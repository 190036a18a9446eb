"""The `texts` section of stages/accentor/params.yaml."""

from pydantic import Field, PositiveInt

from pipeline.core.params import Section
from pipeline.training.settings import Rate


class TextSettings(Section):
    key = "texts"

    held_out_every: int = Field(ge=2)
    page_sentences: PositiveInt
    shortest_quote: PositiveInt
    longest_quote: PositiveInt
    yo_from_uses: PositiveInt
    yo_consistency: Rate
    numeral_reach: PositiveInt
