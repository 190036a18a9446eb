"""The paper's Figures 2 and 3, with our results."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pipeline.slovene.report import paper
from pipeline.slovene.report.page import SET_NAMES, UNIT_NAMES
from pipeline.slovene.report.scores import NETWORK, Run, Scores
from pipeline.training.bootstrap import Estimate

_COLOURS = ["#0072b2", "#56b4e9", "#009e73", "#d55e00", "#999999"]


def methods(scores: Scores) -> Figure:
    figure = Figure((9, 8), layout="constrained")
    for axes, (given, title) in zip(figure.subplots(3, sharey=True), SET_NAMES.items(), strict=True):
        _bars(axes, title, {method: _estimates(scores, (method, given)) for method in paper.PLOTTED})
    figure.axes[0].legend(frameon=False, ncols=3)
    return figure


def best(scores: Scores) -> Figure:
    figure = Figure((11, 4), layout="constrained")
    theirs, ours = figure.subplots(1, 2, sharey=True)
    printed = {name: np.repeat(paper.TABLE_2[given], 3).reshape(-1, 3) for given, name in SET_NAMES.items()}
    _bars(theirs, "The paper, on its own lexicon", printed)
    runs = {name: scores.best(given) for given, name in SET_NAMES.items()} | {"The network": NETWORK}
    _bars(
        ours, "Ours, on another: compare only the shapes", {name: _estimates(scores, run) for name, run in runs.items()}
    )
    ours.legend(frameon=False)
    return figure


def _estimates(scores: Scores, run: Run) -> np.ndarray:
    return 100 * np.array([Estimate.of(scores.errors[run][unit]) for unit in paper.UNITS])


def _bars(axes: Axes, title: str, series: dict[str, np.ndarray]) -> None:
    width, places = 0.8 / len(series), np.arange(len(paper.UNITS))
    for at, (name, rows) in enumerate(series.items()):
        whiskers = np.abs(rows[:, 1:] - rows[:, :1]).T
        style = {"linewidth": 0.7, "alpha": float(whiskers.any())}
        axes.bar(
            places - 0.4 + (at + 0.5) * width,
            rows[:, 0],
            width,
            yerr=whiskers,
            color=_COLOURS[at],
            label=name,
            error_kw=style,
        )
    axes.set_xticks(places, UNIT_NAMES)
    axes.set(title=title, ylabel="Errors, %")


FIGURES = {"methods": methods, "best": best}
