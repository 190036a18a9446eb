"""Give each word its vector."""

import polars as pl

from pipeline.prominence.tables import VECTORS, WORDS
from pipeline.prominence.vectors import english_vectors, russian_vectors
from pipeline.sources.repository import repository_files


def main() -> None:
    russian, english = (WORDS.polars().filter(language=language) for language in ("ru", "en"))
    vectors = [russian_vectors(russian), english_vectors(english, *repository_files("minilm"))]
    VECTORS.write(pl.concat([russian, english]).with_columns(pl.concat(vectors)))
