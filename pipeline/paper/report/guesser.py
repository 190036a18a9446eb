"""The page that sets the guesser beside the paper's networks, under both frequency lists."""

from pathlib import Path

import polars as pl

from pipeline.core import markdown
from pipeline.paper.datasets.groups import STRESS_FINDERS
from pipeline.paper.datasets.tables import SPLITS_BY
from pipeline.paper.estimate.accuracies import measure
from pipeline.paper.estimate.comparison import HEADERS, compare
from pipeline.paper.estimate.evaluation import evaluate, tally
from pipeline.paper.estimate.figures import Figures
from pipeline.paper.estimate.frequency import lemma_frequencies, weights_and_coverage
from pipeline.paper.estimate.settings import EstimateSettings, FrequencySettings
from pipeline.paper.estimate.summary import table_4_estimate, with_interval

TEMPLATE = Path(__file__).parent / "templates/guesser.md"
_LISTS = {"wordfreq": "wordfreq", "papers_list": "rnc-frequency"}
_LONG = 6


def parts(frequency: FrequencySettings, settings: EstimateSettings) -> dict[str, str]:
    outcomes = {"Networks": evaluate("networks").outcomes, "Guesser": evaluate("guesser").outcomes}
    accuracies = {model: measure(tally(rows)) for model, rows in outcomes.items()}
    lists = {
        name: weights_and_coverage(lemma_frequencies(frequency.model_copy(update={"source": source})))
        for name, source in _LISTS.items()
    }
    page = {f"{name}_coverage": f"{coverage:.1%}" for name, (_, coverage) in lists.items()}
    for name, weighting in lists.items():
        page[name] = _estimates({model: Figures(found, *weighting, settings) for model, found in accuracies.items()})
    differences = compare(outcomes["Networks"], outcomes["Guesser"], *lists["wordfreq"], settings)
    rows = [[name, *found.cells()] for name, found in differences.items()]
    return page | {"differences": markdown.table(["", *outcomes, *HEADERS], rows), "errors": _errors(outcomes)}


def _estimates(models: dict[str, Figures]) -> str:
    rows = [
        [f"{model}, by {split}", *(with_interval(*figures.p_class(split, name).estimate) for name in STRESS_FINDERS)]
        for split in SPLITS_BY
        for model, figures in models.items()
    ]
    theirs = [f"{table_4_estimate(models['Networks'], name):.4f}" for name in STRESS_FINDERS]
    return markdown.table(["", "P_C1", "P_C2"], [*rows, ["The paper's Table 4", *theirs]])


def _errors(models: dict[str, pl.DataFrame]) -> str:
    length = pl.col("syllables").cast(pl.String)
    length = pl.when(pl.col("syllables") < _LONG).then(length).otherwise(pl.lit(f"{_LONG} or more"))
    columns = {}
    for label, task in [("Stress", "one_stress"), ("Class and stress", "whole_C1")]:
        for model, outcomes in models.items():
            words = outcomes.filter(run="lemma", task=task)
            words = pl.concat([words.with_columns(length=length), words.with_columns(length=pl.lit("All"))])
            columns[f"{label}, {model.lower()}"] = dict(words.group_by("length").agg(1 - pl.mean("right")).rows())
    lengths = sorted(set.intersection(*map(set, columns.values())))
    rows = [[length, *(f"{errors[length]:.1%}" for errors in columns.values())] for length in lengths]
    return markdown.table(["Syllables", *columns], rows)
