"""The report's tables, as Markdown."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from pipeline.core import markdown
from pipeline.paper.datasets.groups import STEPS, STRESS_FINDERS
from pipeline.paper.estimate import paper
from pipeline.paper.estimate.summary import NOT_MEASURABLE, with_interval
from pipeline.paper.report.results import Results
from udarenie.text.notation import write_stresses

_MISTAKES = 10


def estimates(results: Results) -> str:
    def p_class(found: dict[str, Any], split: str) -> str:
        return with_interval(found["P_C"][split], *found["P_C_interval"][split])

    rows: dict[str, Callable[[str, dict[str, Any]], str]] = {
        "**Ours, split by form**": lambda _, found: p_class(found, "form"),
        "Ours, split by lemma": lambda _, found: p_class(found, "lemma"),
        "The paper's Table 4, under our weights and coverage": lambda _, found: _share(found["table4"]["P_C"]),
        "The paper, as printed": lambda name, _: _share(paper.ESTIMATES[name]),
    }
    cells = [[label, *(cell(name, results.estimate[name]) for name in STRESS_FINDERS)] for label, cell in rows.items()]
    return markdown.table(["", "P_C1", "P_C2"], cells)


def table_5(results: Results) -> str:
    rows = []
    for name in STRESS_FINDERS:
        found = results.estimate[name]
        for run, label in [("full", "P^F, full set"), ("form", "P, by form"), ("lemma", "P, by lemma")]:
            theirs = [found["table4"]["P"][run], paper.TABLE_5[run][name]] if run in paper.TABLE_5 else []
            cells = [_share(found["P"][run]), *(map(_share, theirs) if theirs else "––")]
            rows.append([name, label, *cells, f"{found['weight_measured'][run]:.2%}"])
    return markdown.table(["Class", "Estimate", "Ours", "Table 4, our weights", "Paper", "Weight measured"], rows)


def end_to_end(results: Results) -> str:
    rows = [
        [
            *(label, name, f"{found['words']:,} ({found['families']:,})"),
            *(with_interval(found["accuracy"], *found["interval"]), _share(found["weighted"])),
        ]
        for run, label in [("full", "Full set"), ("form", "By form"), ("lemma", "By lemma")]
        for name, found in results.estimate["end_to_end"][run].items()
    ]
    return markdown.table(["Run", "Class", "Words (families)", "Right", "Right, under the syllable weights"], rows)


def corpus(results: Results) -> str:
    headers = ["", "Forms", "Distinct form and stress", "C0", "C1", "C2", "C3"]
    rows = {"Ours": results.corpus, "Paper": paper.CORPUS}
    return markdown.table(headers, [[name, *(f"{row[key]:,}" for key in paper.CORPUS)] for name, row in rows.items()])


def groups(results: Results, measure: str, theirs: pd.DataFrame) -> str:
    """The paper's Table 2 or 3."""
    ours = results.groups[measure]
    rows = [
        [length, *(f"{count:,}" for task in STEPS for count in (ours.get((task, length), 0), theirs.at[length, task]))]
        for length in theirs.index
    ]
    return markdown.table(["Syllables", "V", "paper", "C1", "paper", "C2", "paper"], rows)


def table_4(results: Results, task: str) -> str:
    rows = []
    for length, runs in _by_length(results, task):
        theirs = {run: _percent(paper.TABLE_4.at[length, (run, task)]) for run in ("full", "form")}
        full = _percent(runs["accuracy"].get("full"))
        form, *about_form = _split(runs, "form")
        rows.append([length, full, theirs["full"], form, theirs["form"], *about_form, *_split(runs, "lemma")])
    split = ["majority", "test words (families)"]
    headers = ["Syllables", "Full set", "paper", "By form", "paper", *split, "By lemma", *split]
    return markdown.table(headers, rows) if rows else "The dictionary has no such words."


def recalls(results: Results) -> str:
    cells = [(run, name) for run in ("full", "form", "lemma") for name in ("C0", "C1", "C2")]
    rows = [
        [length, *(_percent(runs[f"recall_{name}"].get(run)) for run, name in cells)]
        for length, runs in _by_length(results, "initial")
    ]
    return markdown.table(["Syllables", *(f"{name}, {run}" for run, name in cells)], rows)


def mistakes(results: Results) -> str:
    """The commonest words that each step got wrong, one per family."""
    commonest = results.mistakes.sort_values("frequency", ascending=False, kind="stable")
    commonest = commonest.drop_duplicates(["task", "family"]).groupby("task").head(_MISTAKES)
    rows = []
    for task, wrong in commonest.groupby("task"):
        shown = [
            f"{row.word} ({row.said} for {row.truth})"
            if task == "initial"
            else f"{_marked(row.word, row.said)} (for {_marked(row.word, row.truth)})"
            for row in wrong.itertuples()
        ]
        rows.append([task, ", ".join(shown)])
    return markdown.table(["Step", "Wrong answers"], rows)


def rejects(results: Results) -> str:
    rows = [
        [reason, f"{len(found):,}", ", ".join(markdown.escape(text) for text in found["text"].unique()[:4] if text)]
        for reason, found in results.rejects.groupby("reason")
    ]
    return markdown.table(["Reason", "Forms", "Such as"], rows) if rows else "Nothing was rejected."


def checks(results: Results) -> str:
    rows = [
        [stage, suite["suite"], f"{len(suite['passed'])} passed", "; ".join(suite["passed"])]
        for stage, suites in results.checks.items()
        for suite in suites
    ]
    return markdown.table(["Check", "Suite", "Result", "Expectations"], rows)


def _by_length(results: Results, task: str) -> Any:
    return results.scores[results.scores["task"] == task].set_index("run").groupby("syllables")


def _split(runs: pd.DataFrame, run: str) -> list[str]:
    if run not in runs.index:
        one_lemma = run == "lemma" and runs["families"].get("full") == 1
        return [NOT_MEASURABLE + (": one lemma" if one_lemma else ""), "–", "–"]
    row = runs.loc[run]
    accuracy = f"{_percent(row['accuracy'])} ({row['low'] * 100:.1f}–{row['high'] * 100:.1f})"
    return [accuracy, _percent(row["majority"]), f"{row['words']:,} ({row['families']:,})"]


def _marked(word: str, stresses: str) -> str:
    return write_stresses(word, [int(syllable) for syllable in stresses.split(",")])


def _share(value: float | None) -> str:
    return NOT_MEASURABLE if value is None else f"{value:.4f}"


def _percent(value: Any) -> str:
    return "–" if pd.isna(value) else f"{value * 100:.2f}"
