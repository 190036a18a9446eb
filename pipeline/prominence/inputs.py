"""The tables that the classifiers and the booster are trained on, each with its libraries' versions."""

from pathlib import Path

import polars as pl
import pyarrow.parquet as pq

from pipeline.core.files import atomic
from pipeline.prominence.tables import FOLDER
from pipeline.prominence.terms import LANGUAGES
from pipeline.training.inputs import write_versions

FOR_CLASSIFIERS, FOR_BOOSTER = FOLDER / "classifier_inputs", FOLDER / "booster_inputs"
_LIBRARIES = {
    FOR_CLASSIFIERS: ("numpy", "polars", "pycrfsuite", "sklearn"),
    FOR_BOOSTER: ("lightgbm", "numpy", "polars", "sklearn"),
}


def write_corpora(folder: Path, corpora: dict[str, pl.DataFrame]) -> None:
    with atomic(folder) as draft:
        write_versions(draft, _LIBRARIES[folder])
        for language, words in corpora.items():
            pq.write_table(words.rechunk().to_arrow(), draft / f"{language}.parquet", compression="zstd")


def read_corpora(folder: Path) -> dict[str, pl.DataFrame]:
    return {language: pl.read_parquet(folder / f"{language}.parquet").rechunk() for language in LANGUAGES}
