"""The data of `dvc plots`. The Vega-Lite templates that draw it are in templates/."""

import pandas as pd

from pipeline.paper.datasets.groups import STEPS
from pipeline.paper.report.results import Results


def plot_data(results: Results) -> dict[str, pd.DataFrame]:
    scores = results.scores[results.scores["task"].isin(STEPS)]
    curves = results.curves[results.curves["run"] != "full"]
    new = results.confusions[(results.confusions["run"] == "lemma") & (results.confusions["task"] != "two_stress")]
    confusions = new.groupby(["task", "truth", "said"], as_index=False)["words"].sum()
    confusions["share"] = confusions["words"] / confusions.groupby(["task", "truth"])["words"].transform("sum")
    return {
        "accuracy": scores[["task", "run", "syllables", "words", "accuracy"]],
        "learning": curves[["group", "run", "epoch", "train", "test"]],
        "confusions": confusions,
    }
