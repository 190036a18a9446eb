"""Filling in the report's text."""

from pathlib import Path

from pipeline.core.markdown import escape
from pipeline.paper.datasets.groups import STEPS
from pipeline.paper.estimate import paper
from pipeline.paper.report import tables
from pipeline.paper.report.results import Results

TEMPLATE = Path(__file__).parent / "templates/report.md"
_MODELS = {
    "networks": "our rebuild of its networks",
    "guesser": "[the guesser](../docs/guesser.md), in place of its networks",
}


def parts(results: Results) -> dict[str, str]:
    source, sample = escape(results.origin["source"]["title"]), results.origin["sample"]
    return dict(
        source=source + (f" (a sample of {sample:.1%} of its lemmas)" if sample < 1 else ""),
        model=_MODELS[results.estimate["model"]],
        coverage=f"{results.estimate['coverage']:.1%}",
        paper_coverage=f"{paper.COVERAGE:.1%}",
        estimates=tables.estimates(results),
        table_5=tables.table_5(results),
        end_to_end=tables.end_to_end(results),
        **{task: tables.table_4(results, task) for task in STEPS},
        recalls=tables.recalls(results),
        mistakes=tables.mistakes(results),
        corpus=tables.corpus(results),
        table_2=tables.groups(results, "words", paper.TABLE_2),
        table_3=tables.groups(results, "vocabulary", paper.TABLE_3),
        rejects=tables.rejects(results),
        checks=tables.checks(results),
    )
