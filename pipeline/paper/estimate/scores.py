"""Accuracy for each run, task and syllable count, with what a reader needs to judge it."""

import pandas as pd

from pipeline.paper.estimate.accuracies import ANY_LENGTH, Accuracies
from pipeline.paper.estimate.tables import CELL


def score(accuracies: Accuracies, confusions: pd.DataFrame) -> pd.DataFrame:
    tested = accuracies.sizes.drop(ANY_LENGTH, level="syllables").query("words > 0").sort_index()
    estimates = [accuracies.of_cell(*cell) for cell in tested.index]
    scores = tested.join(pd.DataFrame(estimates, tested.index, ["accuracy", "low", "high"]))
    return scores.join(_majority(confusions)).join(_recalls(confusions)).reset_index()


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
