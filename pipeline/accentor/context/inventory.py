"""The analyses of all homographs, and of the other spellings that the texts use, as arrays.

An analysis is a sense with a tag: руки is "рука NOUN" in the genitive singular, or in the plural. A sense is a lemma
with its part of speech.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from pipeline.accentor.context.settings import CorpusSettings
from pipeline.lexicon.tables import STANDINGS, UNREVIEWED
from udarenie.context.model import ANALYSES

_STANDINGS = (UNREVIEWED, *STANDINGS)
_GRIDS = ("sense", "tag", "reading", "main", "share", "name", "sources", "rare", "yo", "standing")


@dataclass(frozen=True)
class Inventory:
    """Row 0 is for no spelling, the next rows are the homographs in their order, and the other spellings follow.

    The arrays from `sense` on have a row for each spelling, and a column, or slot, for each of its analyses.
    """

    spellings: pl.Series
    homographs: int
    """How many there are."""
    senses: pl.Series
    """The name of each sense. Sense 0 stands for all that are too rare to learn."""
    tags: pl.Series
    """The name of each tag. An empty slot has tag 0."""
    uses: np.ndarray
    """How often the texts have each spelling."""
    sense: np.ndarray
    tag: np.ndarray
    reading: np.ndarray
    """Which of the spelling's readings the analysis has. The commonest is 0."""
    main: np.ndarray
    """The stressed syllable, from 1."""
    share: np.ndarray
    """Its likely share of the spelling's uses."""
    name: np.ndarray
    """Whether it is a proper name."""
    sources: np.ndarray
    """A bit for each dictionary that gives it."""
    rare: np.ndarray
    """Whether the dictionaries tag it as rare or dated."""
    yo: np.ndarray
    """Whether it has ё."""
    standing: np.ndarray
    """Its reading's standing, as `number_of` gives it."""

    @staticmethod
    def number_of(standing: str) -> int:
        """0 if it is unreviewed, then from the usual to a slip."""
        return _STANDINGS.index(standing)

    @classmethod
    def of(cls, analyses: pl.DataFrame, settings: CorpusSettings) -> Self:
        is_homograph = pl.col("homograph") > 0
        rows = analyses.filter(is_homograph | (pl.col("uses") > 0)).sort(~is_homograph, "spelling", "slot")
        uses_of_sense = (pl.col("uses") * pl.col("share")).sum().over("sense")
        senses = _names(rows.filter(is_homograph | (uses_of_sense >= settings.sense_from_uses))["sense"])
        tags = _names(rows["tag"])
        rows = rows.with_columns(
            row=(pl.col("slot") == 0).cum_sum(),
            yo=pl.col("word").str.contains("ё"),
            standing=pl.col("standing").replace_strict(_STANDINGS, range(len(_STANDINGS))).cast(pl.Int8),
            name=pl.col("tag").str.starts_with("PROPN"),
            sense=pl.col("sense").replace_strict(senses, range(len(senses)), default=0).cast(pl.Int32),
            tag=pl.col("tag").replace_strict(tags, range(len(tags))).cast(pl.Int32),
        )
        spellings = rows.filter(slot=0)

        def grid(column: str) -> np.ndarray:
            values = rows[column].to_numpy()
            filled = np.zeros((len(spellings) + 1, ANALYSES), values.dtype)
            filled[rows["row"], rows["slot"]] = values
            return filled

        return cls(
            spellings=pl.concat([pl.Series([""]), spellings["spelling"]]),
            homographs=len(spellings.filter(is_homograph)),
            senses=senses,
            tags=tags,
            uses=np.append(0, spellings["uses"]),
            **{column: grid(column) for column in _GRIDS},
        )

    @property
    def homograph_rows(self) -> np.ndarray:
        """Row 0 and the homographs' rows, so that what is computed for them can be indexed by row."""
        return np.arange(self.homographs + 1)

    @property
    def coarse_tags(self) -> np.ndarray:
        """For each tag, the number of a coarser one: its part of speech, case, number, variant and verb form."""
        parts = self.tags.str.replace("PROPN", "NOUN").str.extract_all(r"^\w+|(?:Case|Number|Variant|VerbForm)=[\w,]+")
        return parts.list.join("|").rank("dense").to_numpy().astype(int) - 1

    def fits(self, rows: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """For each slot of some spellings, 1 if that spelling's label allows its reading, and else 0."""
        return labels[:, None] >> self.reading[rows] & 1

    def by_reading(self, rows: np.ndarray, values: np.ndarray) -> np.ndarray:
        """For each slot of some spellings, the sum of the values of all the slots that have its reading."""
        readings = self.reading[rows]
        return np.einsum("nij,nj->ni", readings[:, :, None] == readings[:, None, :], values)


def _names(column: pl.Series) -> pl.Series:
    """The distinct values in order, after an empty one that takes the number 0."""
    return pl.concat([pl.Series([""]), column.unique().sort()])
