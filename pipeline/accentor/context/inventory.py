"""The analyses of the spellings that the texts use, and of all homographs, as arrays by spelling and slot."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from udarenie.context.model import ANALYSES

_FEW_USES = 20
_COLUMNS = ("sense", "tag", "reading", "main", "share", "name", "sources", "rare", "yo")


@dataclass(frozen=True)
class Inventory:
    """Row 0 is for no spelling, and the next rows are the homographs, in order. An empty slot has tag 0."""

    spellings: pl.Series
    homographs: int
    senses: pl.Series
    """From 1. Sense 0 stands for those that are too rare to learn."""
    tags: pl.Series
    uses: np.ndarray
    sense: np.ndarray
    tag: np.ndarray
    reading: np.ndarray
    main: np.ndarray
    share: np.ndarray
    name: np.ndarray
    sources: np.ndarray
    rare: np.ndarray
    yo: np.ndarray

    @classmethod
    def of(cls, analyses: pl.DataFrame) -> Self:
        several = pl.col("homograph") > 0
        rows = analyses.filter(several | (pl.col("uses") > 0)).sort(~several, "spelling", "slot")
        learnt = several | ((pl.col("uses") * pl.col("share")).sum().over("sense") >= _FEW_USES)
        senses, tags = (
            pl.concat([pl.Series([""]), names.unique().sort()]) for names in (rows.filter(learnt)["sense"], rows["tag"])
        )
        rows = rows.with_columns(
            row=(pl.col("slot") == 0).cum_sum(),
            yo=pl.col("word").str.contains("ё"),
            name=pl.col("tag").str.starts_with("PROPN"),
            sense=pl.col("sense").replace_strict(senses, range(len(senses)), default=0).cast(pl.Int32),
            tag=pl.col("tag").replace_strict(tags, range(len(tags))).cast(pl.Int32),
        )
        first = rows.filter(slot=0)

        def spread(column: str) -> np.ndarray:
            grid = np.zeros((len(first) + 1, ANALYSES), (values := rows[column].to_numpy()).dtype)
            grid[rows["row"], rows["slot"]] = values
            return grid

        spellings, uses = pl.concat([pl.Series([""]), first["spelling"]]), np.append(0, first["uses"])
        return cls(spellings, len(first.filter(several)), senses, tags, uses, *map(spread, _COLUMNS))

    @property
    def kinds(self) -> np.ndarray:
        """For each tag, the number of a coarser one, without gender and the like."""
        parts = self.tags.str.replace("PROPN", "NOUN").str.extract_all(r"^\w+|(?:Case|Number|Variant|VerbForm)=[\w,]+")
        return parts.list.join("|").rank("dense").to_numpy().astype(int) - 1

    def by_reading(self, rows: np.ndarray, values: np.ndarray) -> np.ndarray:
        """For each slot, the sum of the values of all slots with its reading."""
        readings = self.reading[rows]
        return np.einsum("nij,nj->ni", readings[:, :, None] == readings[:, None, :], values)
