"""How the guesser that ships does on lemmas that it has not seen."""

from typing import Any

import polars as pl

from pipeline.accentor.guesser.release import examples_of
from udarenie.guesser.guesser import Guesser
from udarenie.text.letters import VOWELS
from udarenie.words.names import guess_names

_KINDS = {
    "all": pl.lit(True),
    "common_words": ~pl.col("name"),
    "names": pl.col("name"),
    "only_in_wiktionary": pl.col("new") & ~pl.col("name"),
    "hyphenated": pl.col("word").str.contains("-"),
    "two_stresses": pl.col("secondary") > 0,
    "with_yo": pl.col("word").str.contains("ё"),
}
_BANDS = [0.6, 0.8, 0.9, 0.97]


def score(guesser: Guesser, words: pl.DataFrame) -> dict[str, Any]:
    """Words of two or more syllables, shown with е for ё. `by_family` counts a verb's forms as much as a name's."""
    words = words.filter(pl.col("word").str.count_matches(f"[{VOWELS}]") > 1)
    guesses = guesser.guess(words["spelling"].to_list(), examples_of(words).kinds.tolist())
    names = words.with_row_index().filter("name")
    for row, guess in zip(names["index"], guess_names(guesser, names["spelling"].to_list()), strict=True):
        guesses[row] = guess
    main, secondary, yo, confidence = zip(*guesses, strict=True)
    dotted = [
        tuple(at for at, vowel in enumerate(filter(VOWELS.count, word), 1) if vowel == "ё") for word in words["word"]
    ]
    words = words.with_columns(
        right=pl.col("mains") & 2 ** (pl.Series(main) - 1) > 0,
        right_secondary=pl.col("secondary") == pl.Series(secondary),
        right_yo=pl.Series(map(tuple.__eq__, yo, dotted)),
        has_yo=pl.Series(map(bool, yo)),
        confidence=pl.Series(confidence),
    )
    return {
        "kinds": {kind: _accuracy(rows) for kind, chosen in _KINDS.items() if len(rows := words.filter(chosen))},
        "calibration": {kind: _calibration(words.filter(_KINDS[kind])) for kind in ("common_words", "names")},
        "yo_put_into_names": words.filter("name", "has_yo")
        .select(words=pl.len(), right=pl.mean("right_yo").round(4))
        .row(0, named=True),
    }


def _accuracy(words: pl.DataFrame) -> dict[str, Any]:
    return words.select(
        words=pl.len(),
        families=pl.n_unique("family"),
        main=pl.mean("right").round(4),
        main_by_family=((pl.col("right") / pl.len().over("family")).sum() / pl.n_unique("family")).round(4),
        secondary=pl.mean("right_secondary").round(4),
        yo=pl.mean("right_yo").round(4),
    ).row(0, named=True)


def _calibration(words: pl.DataFrame) -> list[dict[str, Any]]:
    words = words.with_columns(weight=1 / pl.len().over("family"))
    weight, band = pl.col("weight"), pl.sum_horizontal(pl.col("confidence") >= bound for bound in _BANDS)
    means = {name: ((pl.col(name) * weight).sum() / weight.sum()).round(3) for name in ("confidence", "right")}
    bands = words.group_by(band=band).agg(share=(weight.sum() / words["weight"].sum()).round(3), **means)
    return bands.sort("band").drop("band").to_dicts()
