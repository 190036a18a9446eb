"""Describe each syllable by the paper's attributes."""

from pipeline.slovene.learners.attributes import describe
from pipeline.slovene.tables import ATTRIBUTES, FORMS


def main() -> None:
    ATTRIBUTES.write(describe(FORMS.polars()))
