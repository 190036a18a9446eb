"""The `guesser` section of params.yaml."""

from pipeline.core.params import Section
from pipeline.training.letters.settings import Recipe


class GuesserSettings(Recipe, Section):
    key = "guesser"
