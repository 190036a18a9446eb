"""Write each language's words as the classifiers see them, and with all the features that the booster has."""

from pipeline.prominence.booster.features import add_features
from pipeline.prominence.inputs import FOR_BOOSTER, FOR_CLASSIFIERS, write_corpora
from pipeline.prominence.tables import VECTORS, WORDS
from pipeline.prominence.terms import LANGUAGES


def main() -> None:
    words = WORDS.polars()
    write_corpora(FOR_CLASSIFIERS, {language: words.filter(language=language) for language in LANGUAGES})
    words = words.join(VECTORS.polars(), list(WORDS.key), maintain_order="left")
    write_corpora(FOR_BOOSTER, {each: add_features(words.filter(language=each), each) for each in LANGUAGES})
