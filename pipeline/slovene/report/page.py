"""The tables of the study's page, and its metrics."""

from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from pipeline.core import markdown
from pipeline.core.files import read_json
from pipeline.slovene.letters import PROBLEMS
from pipeline.slovene.report import paper
from pipeline.slovene.report.scores import NETWORK, Run, Scores
from pipeline.slovene.tables import FOLDS, LEDGER, REJECTS
from pipeline.sources.catalogue import find_source
from pipeline.training.bootstrap import Estimate, divide

TEMPLATE = Path(__file__).with_name("page.md")
SET_NAMES = {"basic": "Basic", "tags": "With tags", "from_end": "With the number from the end"}
UNIT_NAMES = [unit.capitalize() for unit in paper.UNITS]
_FINDINGS = {"Tags help": ("basic", "tags"), "The number from the end helps": ("tags", "from_end")}
_NETWORKS = {
    "The networks, with tags": NETWORK,
    "The networks, without tags": ("Network", "letters"),
    "One of them, with tags": ("One network", "tags"),
}


def metrics(scores: Scores) -> dict[str, Any]:
    runs = {given: scores.best(given) for given in SET_NAMES} | {"network": NETWORK}
    return {
        "word_error": {name: Estimate.of(scores.errors[run]["word"]).value for name, run in runs.items()},
        "errors_saved_by_the_network": Estimate.of(_saved(scores, NETWORK))._asdict(),
    }


def parts(scores: Scores) -> dict[str, object]:
    rejects = REJECTS.polars().group_by("reason").len().sort("len", "reason", descending=[True, False]).rows()
    return {
        "source": markdown.escape(find_source(read_json(LEDGER)["source"]).title),
        "forms": f"{len(scores.forms):,}",
        "lemmas": f"{scores.forms['lemma'].n_unique():,}",
        "families": f"{scores.forms['family'].n_unique():,}",
        "rejects": "; ".join(f"{reason}, {count:,}" for reason, count in rejects) or "none",
        "paper": f"{paper.FORMS:,} forms of about {paper.LEMMAS:,} lemmas",
        "table_1": _table_1(scores.syllables),
        "table_2": _table_2(scores),
        "findings": _findings(scores),
        "learners": markdown.table(
            ["Learner", *SET_NAMES.values()],
            [[method, *(_error(scores, (method, given), "word") for given in SET_NAMES)] for method in scores.learners],
        ),
        "network": _network(scores),
    }


def _table_1(syllables: pl.DataFrame) -> str:
    def counts(rows: pl.DataFrame) -> list[int]:
        return [len(rows.filter(nucleus=problem)) for problem in PROBLEMS]

    rows = {f"Tested in fold {fold}": counts(syllables.filter(fold=fold)) for fold in FOLDS}
    rows |= {"All": counts(syllables), "The paper": list(paper.TABLE_1.values())}
    cells = [[name, *(f"{count:,}" for count in (*row, sum(row)))] for name, row in rows.items()]
    return markdown.table(["", *PROBLEMS.upper(), "All"], cells)


def _table_2(scores: Scores) -> str:
    rows = []
    for given, name in SET_NAMES.items():
        run = scores.best(given)
        rows.append([f"{name}: the paper", *(f"{error:.2f}" for error in paper.TABLE_2[given])])
        rows.append([f"{name}: our {run[0]}", *(_error(scores, run, unit) for unit in paper.UNITS)])
    rows.append(["Our networks, with tags", *(_error(scores, NETWORK, unit) for unit in paper.UNITS)])
    return markdown.table(["", *UNIT_NAMES], rows)


def _findings(scores: Scores) -> str:
    rows, best = [], scores.learners[0]
    for finding, (before, after) in _FINDINGS.items():
        changes = {
            name: scores.errors[name, after]["word"] - scores.errors[name, before]["word"] for name in scores.learners
        }
        mean = Estimate.of(np.mean(list(changes.values()), axis=0))
        rows.append(
            [
                finding,
                f"{paper.TABLE_2[after][-1] - paper.TABLE_2[before][-1]:+.2f}",
                *(f"{change.percent('+')}: {_verdict(change)}" for change in (Estimate.of(changes[best]), mean)),
                f"{sum(change[0] < 0 for change in changes.values())} of {len(changes)}",
            ]
        )
    return markdown.table(["Finding", "The paper", f"Our best, {best}", "Mean of the nine", "Learners that gain"], rows)


def _verdict(change: Estimate) -> str:
    return "**holds**" if change.high < 0 else "**reversed**" if change.low > 0 else "**not shown**"


def _network(scores: Scores) -> str:
    best = scores.best_of_all()
    rows = [
        [
            name,
            *(_error(scores, run, unit) for unit in ("word", "place")),
            ", ".join(f"{100 * scores.errors[run][f'fold_{fold}'][0]:.1f}" for fold in FOLDS),
            Estimate.of(_saved(scores, run)).percent() if run != best else "",
        ]
        for name, run in {f"The best of the nine: {best[0]}, {SET_NAMES[best[1]].lower()}": best, **_NETWORKS}.items()
    ]
    return markdown.table(["", "Word errors", "Of place alone", "Word errors by fold", "Errors saved"], rows)


def _saved(scores: Scores, run: Run) -> np.ndarray:
    theirs = scores.errors[scores.best_of_all()]["word"]
    return divide(theirs - scores.errors[run]["word"], theirs)


def _error(scores: Scores, run: Run, unit: str) -> str:
    return Estimate.of(scores.errors[run][unit]).percent()
