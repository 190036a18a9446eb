"""The groups of words: one network each."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

import pyarrow as pa

from pipeline.core.columns import MAX_SYLLABLES
from pipeline.core.table import Column, Table
from pipeline.paper.datasets.settings import Layout
from pipeline.paper.datasets.tables import FOLDER

STEPS = ("initial", "one_stress", "two_stress")
"""The three training stages. Every kind of network but the two stress finders belongs to the first."""

GROUP_CLASSES = {"initial": ["C0", "C1", "C2"], "one_stress": ["C1"], "two_stress": ["C2"]}
STRESS_FINDERS = {"C1": "one_stress", "C2": "two_stress"}
GROUP = Column("group", pa.string(), "The group: its kind and its number of syllables")


class Group(NamedTuple):
    kind: str
    """One of STEPS, or the name of a layout whose first network does more than classify."""
    syllables: int
    """The length of its words; for the padded network, the greatest length."""

    @classmethod
    def named(cls, name: str) -> Self:
        kind, _, syllables = name.rpartition("_")
        return cls(kind, int(syllables))

    @property
    def name(self) -> str:
        return f"{self.kind}_{self.syllables:02}"

    @property
    def step(self) -> str:
        return self.kind if self.kind in STEPS else "initial"

    @property
    def folder(self) -> Path:
        return FOLDER / self.step / self.name

    def table(self, table: Table) -> Table:
        return table.at(self.folder / table.path)


def plan_groups(layout: Layout) -> list[Group]:
    """The paper's 32 groups, or those of its variants with 21 networks and with one."""
    if layout == "padded":
        return [Group("padded", MAX_SYLLABLES)]
    kinds = STEPS if layout == "separate" else ("merged", "two_stress")
    groups = [Group(kind, syllables) for kind in kinds for syllables in range(2, MAX_SYLLABLES + 1)]
    # Two stresses in two syllables leave nothing to find.
    return [group for group in groups if group != Group("two_stress", 2)]


def built_groups(step: str = "*") -> list[Group]:
    """The groups that the dictionary had words for."""
    return [Group.named(folder.name) for folder in sorted(FOLDER.glob(f"{step}/*_[0-9][0-9]"))]


def stack(table: Table, locate: Callable[[Group, Table], Table]) -> tuple[Table, pa.Table]:
    """Every group's table of one kind as a single table, with its declaration."""
    parts = {group.name: locate(group, table).arrow() for group in built_groups()}
    rows = pa.concat_tables(part.add_column(0, GROUP.name, pa.repeat(name, len(part))) for name, part in parts.items())
    return replace(table, columns=[GROUP, *table.columns], key=[GROUP.name, *table.key]), rows
