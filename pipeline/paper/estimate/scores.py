"""Accuracy for each run, task and syllable count, with what a reader needs to judge it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pipeline.paper.estimate.tables import CELL
from pipeline.training.bootstrap import redraw

_Z = 1.959964
"""For intervals of 95%."""


def score(tallies: pd.DataFrame, confusions: pd.DataFrame) -> pd.DataFrame:
    cells = tallies.groupby(CELL)
    scores = cells.agg(words=("words", "sum"), families=("words", "size"), right=("right", "sum"))
    scores["accuracy"] = scores["right"] / scores["words"]
    expected = tallies["words"] * cells["right"].transform("sum") / cells["words"].transform("sum")
    spread = tallies.assign(square=(tallies["right"] - expected) ** 2).groupby(CELL)["square"].sum()
    scores["low"], scores["high"] = wilson(scores["accuracy"], _effective_words(scores, spread))
    return scores.join(_majority(confusions)).join(_recalls(confusions)).reset_index()


def wilson(accuracy: pd.Series, size: pd.Series) -> tuple[pd.Series, pd.Series]:
    centre = accuracy + _Z**2 / (2 * size)
    margin = _Z * np.sqrt(accuracy * (1 - accuracy) / size + _Z**2 / (4 * size**2))
    low, high = (((centre + sign * margin) / (1 + _Z**2 / size)).clip(0, 1) for sign in (-1, 1))
    return low, high


def accuracies(scores: pd.DataFrame) -> pd.DataFrame:
    """The shape that the formula takes."""
    return scores.pivot(index="syllables", columns=["run", "task"], values="accuracy")


def resampled_accuracies(tallies: pd.DataFrame, draws: int) -> Iterator[pd.DataFrame]:
    """The accuracies again and again, with each family counted a random number of times."""
    cells = tallies.groupby(CELL)
    families = pd.factorize(tallies["family"])[0]
    words, right = (csr_array((tallies[name], (cells.ngroup(), families))) for name in ("words", "right"))
    frame = cells.size().reset_index()
    for copies in redraw(words.shape[1], draws):
        yield accuracies(frame.assign(accuracy=pd.Series(right @ copies) / pd.Series(words @ copies)))


def _effective_words(scores: pd.DataFrame, spread: pd.Series) -> pd.Series:
    """How many independent words would vary as much. A family's forms tend to be right or wrong together."""
    size = scores["accuracy"] * (1 - scores["accuracy"]) * scores["words"] ** 2 / spread.where(spread > 1e-9)
    return size.fillna(scores["families"]).clip(upper=scores["words"])


def _majority(confusions: pd.DataFrame) -> pd.Series:
    """The accuracy of always giving the answer that is commonest in the whole group."""
    truths = confusions.groupby([*CELL, "truth"])["words"].sum().reset_index()
    commonest = truths[truths["run"] == "full"].sort_values("words", kind="stable")
    commonest = commonest.drop_duplicates(["task", "syllables"], keep="last")[["task", "syllables", "truth"]]
    hits, totals = (frame.groupby(CELL)["words"].sum() for frame in (truths.merge(commonest), truths))
    return (hits.reindex(totals.index, fill_value=0) / totals).rename("majority")


def _recalls(confusions: pd.DataFrame) -> pd.DataFrame:
    initial = confusions[confusions["task"] == "initial"]
    initial = initial.assign(right=initial["words"] * (initial["truth"] == initial["said"]))
    totals = initial.groupby([*CELL, "truth"])[["right", "words"]].sum()
    return (totals["right"] / totals["words"]).unstack().reindex(columns=["C0", "C1", "C2"]).add_prefix("recall_")
