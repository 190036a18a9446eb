"""The paper's features, and the two statistics that they need."""

from typing import NamedTuple, Self

import polars as pl

from pipeline.prominence.classes import CLASS_OF
from pipeline.prominence.terms import PROMINENT

GROUPS = {
    "word": ["lemma"],
    "neighbours": ["lemma_before", "lemma_after"],
    "pos": ["pos_before", "pos", "pos_after"],
    "class": ["class"],
    "neighbours_classes": ["class_before", "class_after"],
    "order": ["order"],
    "linked_classes": ["class_of_head", "class_of_dependents"],
}
NEED_A_PARSE = ("order", "linked_classes")

CLASS = pl.coalesce(
    each.replace_strict(CLASS_OF, default=None) for each in (pl.col("word").str.to_lowercase(), pl.col("lemma"))
)
_IS_RIGHT = pl.col("position") > pl.col("head")


class Statistics(NamedTuple):
    precision: dict[str, float]
    """For each lexical class, the share of its words that are prominent."""
    right: dict[str, float]
    """For each type of dependency, the share of dependents that follow their head."""

    @classmethod
    def learn(cls, words: pl.DataFrame) -> Self:
        classes = words.group_by(kind=CLASS).agg(PROMINENT.mean()).drop_nulls()
        sides = words.filter(pl.col("head") > 0).group_by("relation").agg(_IS_RIGHT.mean())
        return cls(dict(sorted(classes.rows())), dict(sorted(sides.rows())))

    def describe(self, words: pl.DataFrame) -> pl.DataFrame:
        right = _look_up(pl.col("relation"), self.right, 0.5)
        words = words.with_columns(
            _look_up(CLASS, self.precision, 0).alias("class"),
            order=pl.when(pl.col("head") == 0).then(1.0).when(_IS_RIGHT).then(right).otherwise(1 - right),
        )
        heads = words.select("sentence", head="position", class_of_head="class")
        dependents = words.group_by("sentence", position="head").agg(class_of_dependents=pl.max("class"))
        linked = words.join(heads, ["sentence", "head"], "left", maintain_order="left")
        linked = linked.join(dependents, ["sentence", "position"], "left", maintain_order="left")
        return linked.with_columns(
            pl.col(GROUPS["linked_classes"]).fill_null(0),
            *(side for name, edge in (("lemma", ""), ("pos", ""), ("class", 0)) for side in beside(name, edge)),
        )


def beside(name: str, edge: str | float) -> list[pl.Expr]:
    steps = {"before": 1, "after": -1}
    return [
        pl.col(name).shift(step).over("sentence").fill_null(edge).alias(f"{name}_{side}")
        for side, step in steps.items()
    ]


def as_names(described: pl.DataFrame) -> pl.DataFrame:
    """The paper's tools, NLTK and CRF++, take each value for a name. Order is kept to one decimal."""
    columns = [column for group in GROUPS.values() for column in group]
    rounded = described.with_columns(pl.col("order").round(1), pl.col("^class.*$").round(3))
    return rounded.with_columns(pl.concat_str(pl.lit(f"{column}="), column).alias(column) for column in columns)


def _look_up(key: pl.Expr, values: dict[str, float], default: float) -> pl.Expr:
    return key.replace_strict(values or {"": default}, default=default, return_dtype=pl.Float64)
