"""The report's pictures."""

import numpy as np
from matplotlib.figure import Figure

from pipeline.paper.datasets.groups import STEPS
from pipeline.paper.estimate import paper
from pipeline.paper.estimate.accuracies import LENGTHS
from pipeline.paper.report.results import Results

_COLOURS = {"form": "#0072b2", "lemma": "#d55e00", "paper": "#222222"}
_TITLES = {"initial": "Class (C0, C1 or C2)", "one_stress": "One stress", "two_stress": "Two stresses"}
_FEW_FAMILIES = 10


def weights(results: Results) -> Figure:
    figure = Figure((7, 3.2), layout="constrained")
    axes, lengths = figure.subplots(), np.array(LENGTHS)
    ours = list(results.estimate["weights"].values())
    axes.bar(lengths - 0.2, ours, 0.4, color=_COLOURS["form"], label="Our frequency list")
    axes.bar(lengths + 0.2, paper.FIGURE_4, 0.4, color="#999999", label="The paper's list")
    axes.set(xlabel="Syllables", ylabel="Share of lemmas in running text", xticks=lengths)
    axes.legend(frameon=False)
    return figure


def accuracy(results: Results) -> Figure:
    """Points that rest on a handful of families are left to the tables: their intervals would fill the picture."""
    figure = Figure((11, 4), layout="constrained")
    scores = results.scores[results.scores["families"] >= _FEW_FAMILIES]
    for axes, task in zip(figure.subplots(1, 3, sharey=True), STEPS, strict=True):
        axes.plot(paper.TABLE_4["form", task] * 100, "x--", color=_COLOURS["paper"], linewidth=1, label="The paper")
        for run, shift in [("form", -0.08), ("lemma", 0.08)]:
            rows = scores[(scores["task"] == task) & (scores["run"] == run)]
            errors = np.abs([rows["accuracy"] - rows["low"], rows["high"] - rows["accuracy"]]) * 100
            style = {"fmt": "o-", "markersize": 4, "color": _COLOURS[run], "label": f"Ours, by {run}"}
            axes.errorbar(rows["syllables"] + shift, rows["accuracy"] * 100, errors, **style)
        axes.set(title=_TITLES[task], xlabel="Syllables", xticks=LENGTHS)
        axes.grid(alpha=0.25)
    figure.axes[0].set_ylabel("Accuracy on the test side, %")
    figure.axes[0].legend(frameon=False, loc="lower left")
    return figure


def learning(results: Results) -> Figure:
    """The stress finders of short words, which carry most of the weight."""
    figure = Figure((11, 3.4), layout="constrained")
    groups = sorted(results.curves["group"].unique(), key=lambda name: (not name.startswith("one_stress"), name))[:3]
    for axes, group in zip(figure.subplots(1, len(groups), sharey=True, squeeze=False)[0], groups, strict=True):
        for run in ("form", "lemma"):
            curve = results.curves[(results.curves["group"] == group) & (results.curves["run"] == run)]
            for side, line in [("train", ":"), ("test", "-")]:
                axes.plot(curve["epoch"], curve[side] * 100, line, color=_COLOURS[run], label=f"By {run}, {side} side")
        axes.set(title=group, xlabel="Epoch")
        axes.grid(alpha=0.25)
    figure.axes[0].set_ylabel("Accuracy, %")
    figure.axes[-1].legend(frameon=False, loc="lower right")
    return figure


FIGURES = {"weights": weights, "accuracy": accuracy, "learning": learning}
