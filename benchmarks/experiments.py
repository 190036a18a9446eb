"""Full-size experiments beside the checkout's own run. Needs a finished `dvc repro`."""

import argparse
import shutil
import statistics
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measure import machine, measure
from pipeline.compare import WORKSPACE, compare_runs
from pipeline.core import markdown
from pipeline.core.errors import run
from pipeline.core.files import read_json, write_text
from pipeline.paper.estimate.comparison import HEADERS
from pipeline.paper.estimate.summary import with_interval
from pipeline.paper.estimate.tables import ESTIMATE
from pipeline.workspace import ROOT, Workspace

SEEDS = [1, 2]
SEEDS_TEXT = """\
# What the training seed alone does

Written by `python -m benchmarks.experiments seeds`, on {machine}.
The 32 networks are trained at full size with other values of `train.seed`, on the same words and splits.

The last column counts the pairs of these runs that `python -m pipeline.compare` tells apart. Its intervals are about
two sets of trained networks, and those do differ. A change of design must also beat the range here.

{table}
"""
LEXICON_TEXT = """\
# The 32 networks on the open lexicon

Written by `python -m benchmarks.experiments lexicon`, on {machine}.
The default dictionary beside `source.kind: lexicon`.

## Each on its own words

{own}

## On the words that both are tested on

Both have the lexicon's coverage here.

{shared}
"""


def experiment(folder: Path, changes: dict[str, Any]) -> str:
    """Run a copy of the checkout, which starts from its results and shares its DVC cache."""
    workspace = Workspace(folder)
    for name in ("data", "reports"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("cache"), dirs_exist_ok=True)
    for lock in ("dvc.lock", "stages/lexicon/dvc.lock"):
        shutil.copy(ROOT / lock, folder / lock)
    workspace.run("dvc", "config", "--local", "cache.dir", str(ROOT / ".dvc/cache"), check=True)
    workspace.configure(changes)
    measure(workspace, "estimate")
    return str(folder)


def try_seeds(folder: Path) -> str:
    runs = [WORKSPACE, *(experiment(folder / str(seed), {"train.seed": seed}) for seed in SEEDS)]
    pairs = [compare_runs(old, new) for old, new in combinations(runs, 2)]
    rows = []
    for name, first in pairs[0].items():
        values = [first.old, *(pair[name].new for pair in pairs[: len(SEEDS)])]
        apart = sum(pair[name].verdict in ("better", "worse") for pair in pairs)
        figures = [*values, statistics.stdev(values), max(values) - min(values)]
        rows.append([name, *(f"{figure:.4f}" for figure in figures), f"{apart} of {len(pairs)}"])
    headers = ["", "Default", *(f"Seed {seed}" for seed in SEEDS), "Standard deviation", "Range", "Told apart"]
    return SEEDS_TEXT.format(machine=machine(), table=markdown.table(headers, rows))


def try_lexicon(folder: Path) -> str:
    other = experiment(folder, {"source.kind": "lexicon"})
    own = [_own_row("Zaliznyak", read_json(ESTIMATE)), _own_row("Lexicon", read_json(folder / ESTIMATE))]
    shared = [[name, *found.cells()] for name, found in compare_runs(WORKSPACE, other).items()]
    return LEXICON_TEXT.format(
        machine=machine(),
        own=markdown.table(["", "Coverage", "P_C1", "P_C2", "P_C1 by lemma", "P_C2 by lemma"], own),
        shared=markdown.table(["", "Zaliznyak", "Lexicon", *HEADERS], shared),
    )


def _own_row(source: str, found: dict[str, Any]) -> list[str]:
    estimates = [
        with_interval(found[name]["P_C"][split], *found[name]["P_C_interval"][split])
        for split in ("form", "lemma")
        for name in ("C1", "C2")
    ]
    return [source, f"{found['coverage']:.1%}", *estimates]


def main() -> None:
    trials = {"seeds": try_seeds, "lexicon": try_lexicon}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=trials)
    name = parser.parse_args().name
    with TemporaryDirectory() as folder:
        write_text(Path(f"reports/experiments/{name}.md"), trials[name](Path(folder)))


if __name__ == "__main__":
    run(main)
