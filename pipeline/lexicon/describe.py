"""The columns that spare a user some work: marked forms and lemmas, the kind of homograph, and clitics."""

import polars as pl

from pipeline.lexicon.tables import UNREVIEWED, USUAL, plain
from udarenie.text.letters import VOWELS
from udarenie.text.notation import ACUTE
from udarenie.words.clitics import CLITICS

_FUNCTION_WORDS = ["ADP", "CCONJ", "SCONJ", "PART"]
_in_use = pl.col("standing").is_in([USUAL, UNREVIEWED])


def describe(rows: pl.DataFrame) -> pl.DataFrame:
    rows = _with_stressed_lemmas(rows.join(_marked(rows), ["word", "main"]))
    return rows.join(_homographs(rows), "spelling", how="left").with_columns(
        pl.col("homograph").fill_null(""),
        clitic=pl.col("word").is_in(CLITICS) & pl.col("upos").is_in(_FUNCTION_WORDS),
    )


def _marked(rows: pl.DataFrame) -> pl.DataFrame:
    return pl.concat(
        words.with_columns(marked=pl.col("word").str.replace(f"^(?:[^{VOWELS}]*[{VOWELS}]){{{main}}}", f"$0{ACUTE}"))
        for (main,), words in rows.select("word", "main").unique().group_by("main")
    )


def _with_stressed_lemmas(rows: pl.DataFrame) -> pl.DataFrame:
    """Of a lemma's stresses, a form takes one of its own aspect that it shares (за́мка), or else the latest (замка́)."""
    word = ["lemma", "name"]
    rows = rows.with_columns(aspect=pl.col("feats").cast(pl.String).str.extract(r"Aspect=(Imp|Perf)(?:\||$)"))
    heads = rows.filter(pl.col("spelling") == plain("lemma"))
    is_first_form = pl.col("feats").cast(pl.String).str.contains("Case=Nom|VerbForm=Inf")
    for preferred in (is_first_form, _in_use):
        heads = heads.filter(preferred | ~preferred.any().over(word))
    heads = heads.select(*word, stressed_lemma="marked", head_main="main", head_aspect="aspect").unique()

    form = [*word, "marked", "aspect"]
    choices = rows.select(form).unique().join(heads, word)
    through_stress = pl.col("stressed_lemma").str.extract(f"^(.*{ACUTE}.?)")
    choices = choices.sort(
        pl.col("aspect").eq_missing(pl.col("head_aspect")),
        pl.col("marked").str.starts_with(through_stress),
        "head_main",
        "stressed_lemma",
    )
    chosen = choices.unique(form, keep="last").select(*form, "stressed_lemma")
    rows = rows.join(chosen, form, how="left", nulls_equal=True).drop("aspect")
    return rows.with_columns(pl.col("stressed_lemma").fill_null(pl.col("lemma")))


def _homographs(rows: pl.DataFrame) -> pl.DataFrame:
    """By what the readings in use differ: in their words, in their forms of one word, or in nothing."""
    rows = rows.filter(pl.col("marked").n_unique().over("spelling") > 1)
    form = pl.col("feats").cast(pl.String).str.extract_all(r"(?:Case|Mood|Number|Person|Variant)=\w+").list.join("|")
    rows = rows.with_columns(form=form)
    readings = pl.col("marked").filter(_in_use).n_unique()
    word = ["spelling", "stressed_lemma", "name"]
    rows = rows.with_columns(
        one_word=readings.over(word) == readings.over("spelling"),
        one_form=readings.over(*word, "form") == readings.over("spelling"),
    )
    kind = (
        pl.when(pl.col("one_form").any()).then(pl.lit("variant")).when(pl.col("one_word").any()).then(pl.lit("grammar"))
    )
    return rows.group_by("spelling").agg(homograph=kind.otherwise(pl.lit("meaning")))
