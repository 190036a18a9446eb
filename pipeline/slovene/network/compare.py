"""The network on the learners' folds."""

import polars as pl

from pipeline.slovene.network.predict import predict, tag_codes
from pipeline.slovene.tables import FOLDS
from pipeline.slovene.tags import Tags
from pipeline.training.inputs import Arrays

Members = list[Arrays]


def members_for(fold: int, trained: dict[str, Arrays]) -> Members:
    """The networks that have not seen a fold, in their order."""
    count = sum(name.startswith(f"{fold}_") for name in trained)
    return [trained[f"{fold}_{member}"] for member in range(count)]


def cross_validate(forms: pl.DataFrame, trained: dict[str, Arrays]) -> pl.DataFrame:
    return pl.concat(tested(members_for(fold, trained), forms.filter(fold=fold)) for fold in FOLDS)


def tested(members: Members, forms: pl.DataFrame) -> pl.DataFrame:
    tags, untold = tag_codes(forms.select(Tags._fields).rows()), tag_codes([Tags()] * len(forms))
    cases = {
        ("Network", "tags"): (members, tags),
        ("Network", "letters"): (members, untold),
        ("One network", "tags"): (members[:1], tags),
    }
    rows = pl.concat(
        forms.select(
            "form",
            method=pl.lit(method),
            attributes=pl.lit(given),
            said=pl.Series(list(map(list, predict(used, forms["word"].to_list(), told)))),
        )
        for (method, given), (used, told) in cases.items()
    )
    return rows.with_columns(syllable=pl.int_ranges(1, pl.col("said").list.len() + 1)).explode("said", "syllable")
