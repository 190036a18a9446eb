"""The paper's attributes, for each vowel and syllabic r."""

import polars as pl

from pipeline.slovene.clitics import CLITICS
from pipeline.slovene.learners.affixes import learn_classes, prefix_of, suffix_of
from pipeline.slovene.letters import ACCENTS, nuclei
from pipeline.slovene.tables import CONTEXT, FOLDS, NEIGHBOURS, TRAITS
from pipeline.slovene.tags import ABSENT

_KINDS = {letter: kind for kind, letters in TRAITS.items() for letter in letters}


def describe(forms: pl.DataFrame) -> pl.DataFrame:
    syllables = _of_words(forms).explode("accents", "place")
    number, nucleus = pl.int_range(1, pl.len() + 1).over("form"), pl.col("word").str.slice(pl.col("place"), 1)
    syllables = syllables.with_columns(syllable=number, nucleus=nucleus)
    return syllables.with_columns(
        *(
            pl.col("nucleus").shift(-step).over("form").fill_null(ABSENT).alias(name)
            for name, step in NEIGHBOURS.items()
        ),
        *(trait for name, step in CONTEXT.items() for trait in _traits(name, step)),
        from_end=pl.col("syllables") - pl.col("syllable") + 1,
        accent=pl.col("accents").replace_strict(dict(enumerate(ACCENTS))),
    )


def _of_words(forms: pl.DataFrame) -> pl.DataFrame:
    words = forms["word"].to_list()
    clitics = [CLITICS.get(word, (ABSENT, ABSENT)) for word in words]
    forms = forms.with_columns(
        place=pl.Series(map(nuclei, words)),
        syllables=pl.col("accents").list.len(),
        prefix=pl.Series(map(prefix_of, words)),
        suffix=pl.Series(map(suffix_of, words)),
        clitic=pl.Series([kind for kind, _ in clitics]),
        clitic_class=pl.Series([kind for _, kind in clitics]),
    )
    return forms.with_columns(
        pl.col(affix).replace_strict(classes, default=ABSENT, return_dtype=pl.String).alias(f"{affix}_class_{fold}")
        for fold in FOLDS
        for affix, classes in learn_classes(forms.filter(pl.col("fold") != fold)).items()
    )


def _traits(name: str, step: int) -> list[pl.Expr]:
    place = pl.col("place") + step
    letter = pl.when(place >= 0).then(pl.col("word").str.slice(place, 1)).otherwise(pl.lit(""))
    return [
        letter.replace_strict(_KINDS, default=ABSENT).alias(f"{name}_kind"),
        *(
            letter.replace_strict({each: each for each in letters}, default=ABSENT).alias(f"{name}_{kind}")
            for kind, letters in TRAITS.items()
        ),
    ]
