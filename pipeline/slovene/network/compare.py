"""The network on the learners' folds, and on all forms for the command."""

import numpy as np
import polars as pl

from pipeline.slovene.network.fit import Training
from pipeline.slovene.network.predict import predict, tag_codes
from pipeline.slovene.settings import NetworkSettings
from pipeline.slovene.tables import FOLDS
from pipeline.slovene.tags import Tags
from pipeline.training.workers import run_jobs

Members = list[dict[str, np.ndarray]]
_NONE_HELD_OUT = 0


def cross_validate(forms: pl.DataFrame, settings: NetworkSettings) -> tuple[pl.DataFrame, Members]:
    """What the folds' networks said, and the networks that have learnt every form."""
    members = range(settings.members)
    jobs = {
        (fold, member): Training(forms.filter(pl.col("fold") != fold), _reseeded(settings, member))
        for fold in (*FOLDS, _NONE_HELD_OUT)
        for member in members
    }
    trained = run_jobs(jobs, "The networks")
    said = [tested([trained[fold, member] for member in members], forms.filter(fold=fold)) for fold in FOLDS]
    return pl.concat(said), [trained[_NONE_HELD_OUT, member] for member in members]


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


def _reseeded(settings: NetworkSettings, member: int) -> NetworkSettings:
    """A network's layers take consecutive seeds."""
    return settings.model_copy(update={"seed": (settings.seed + 100 * member) % 2**31})
