"""Collect the texts that the context model learns from, and label their homographs."""

from pipeline.accentor.settings import PARAMS
from pipeline.accentor.tables import TEXTS
from pipeline.accentor.texts.collect import collect_texts
from pipeline.accentor.texts.labels import Labeller
from pipeline.accentor.texts.settings import TextSettings
from pipeline.lexicon.tables import LEXICON


def main() -> None:
    settings = TextSettings.load(PARAMS)
    TEXTS.write(TEXTS.from_rows(list(collect_texts(Labeller(LEXICON.polars(), settings), settings))))
