"""Each reading's standing in today's language, and its probability."""

import polars as pl

from pipeline.lexicon.settings import LexiconSettings
from pipeline.lexicon.tables import REVIEWED, UNREVIEWED, USUAL, trust
from pipeline.training.shares import estimate_shares, rescale

_READING = ["spelling", "word", "main"]
_standing, _name = pl.col("standing"), pl.col("name")


def with_norm(rows: pl.DataFrame, reviews: pl.DataFrame, settings: LexiconSettings) -> pl.DataFrame:
    """A form from the reviewed lists of names and words is usual, unless the review of homographs says otherwise."""
    rows = rows.join(reviews, [*_READING, "name"], how="left")
    rows = _spread(rows)
    given = pl.when(pl.col("sources").list.contains(REVIEWED)).then(pl.lit(USUAL)).otherwise(pl.lit(UNREVIEWED))
    rows = rows.with_columns(_standing.fill_null(given)).sort(*_READING, "lemma", "upos", "feats")
    return rows.with_columns(probability=_probabilities(rows, settings))


def _spread(rows: pl.DataFrame) -> pl.DataFrame:
    """Торты́ is reviewed and торта́ми is not. Rival stresses in a lemma's other forms stand as its reviewed ones do."""
    form, stress = ["spelling", "lemma"], ["lemma", "main", "dotted"]
    rivals = rows.filter(~_name, pl.col("spelling").is_duplicated()).select(*_READING, "lemma", "standing").unique()
    rivals = rivals.filter(pl.len().over(form) > 1).with_columns(dotted=pl.col("word") != pl.col("spelling"))
    known = rivals.drop_nulls("standing").group_by(stress).agg(pl.max("standing"), usual=(_standing == USUAL).mean())
    known = known.filter(pl.col("usual").is_in([0.0, 1.0])).drop("usual")
    found = rivals.filter(_standing.is_null()).drop("standing").join(known, stress, how="left")
    one_usual = ((_standing == USUAL).sum().over(form) == 1) & _standing.is_not_null().all().over(form)
    found = found.filter(one_usual).select(*_READING, "lemma", "standing", name=False)
    rows = rows.update(found, on=[*_READING, "lemma", "name"])
    # A reading that some other word has too does not lose by this one's.
    best = pl.when(_standing.is_not_null().all().over(*_READING, "name")).then(_standing)
    return rows.with_columns(standing=best)


def _probabilities(rows: pl.DataFrame, settings: LexiconSettings) -> pl.Series:
    """Estimated from how common each lemma's other forms are, unless the review gives them."""
    by_standing = _standing.replace_strict(settings.standing_weights.model_dump(), default=1.0)
    of_kind = pl.when(_name).then(settings.name_weight).otherwise(1)
    weighed = rows.select(
        *_READING,
        "name",
        sense=pl.concat_str("lemma", "upos"),
        tag=pl.concat_str("upos", "feats"),
        uses="frequency",
        trust=trust(settings.rare_weight, settings.agreement_power) * by_standing * of_kind,
        given=pl.max_horizontal(pl.col("percent") / 100, settings.least_share * by_standing) + 0 * pl.col("percent"),
    )
    weighed = weighed.with_columns(share=estimate_shares(weighed, settings.smoothing, settings.rounds))
    return rescale(weighed).select(pl.sum("share").over(*_READING, "name").round(3).clip(0, 1)).to_series()
