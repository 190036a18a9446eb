"""Full-size experiments, as `dvc metrics diff` shows them. Needs a finished `dvc repro`."""

import argparse
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from benchmarks.measure import machine, measure
from pipeline.core import markdown
from pipeline.core.errors import run
from pipeline.core.files import write_text
from pipeline.paper.estimate.tables import SCORES
from pipeline.workspace import ROOT, Workspace

PAPERS_LIST = {"frequency.source": "rnc-frequency"}
GUESSER = {"estimate.model": "guesser"}
GUESSER_TEXT = """\
# The guesser against the 32 networks

Written by `python -m benchmarks.experiments guesser`, on {machine}.
The first figures are the checkout's, and `workspace` has `estimate.model: guesser`.

## With the paper's frequency list

{paper}

## With wordfreq

{wordfreq}

## Errors on words with one stress, split by lemma

{errors}
"""
LEXICON_TEXT = """\
# The 32 networks on the open lexicon

Written by `python -m benchmarks.experiments lexicon`, on {machine}.
`zaliznyak` is the checkout as it stands, and `workspace` has `source.kind: lexicon`. Each is tested on its own words.

{difference}
"""


class Experiment(Workspace):
    """A git repository that starts from the checkout's results."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        for name in ("data", "reports"):
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("cache"), dirs_exist_ok=True)
        for lock in ("dvc.lock", "stages/lexicon/dvc.lock"):
            shutil.copy(ROOT / lock, folder / lock)
        write_text(folder / ".dvc/config.local", f"[cache]\n    dir = {ROOT / '.dvc/cache'}\n")
        self._git("init")

    def estimate(self, changes: dict[str, Any]) -> None:
        self.configure(changes)
        measure(self, "estimate")

    def record(self, tag: str) -> None:
        self._git("add", ".")
        self._git("-c", "user.name=Udarenie", "-c", "user.email=", "commit", "--no-gpg-sign", "--message", tag)
        self._git("tag", tag)

    def difference(self, tag: str) -> str:
        return self.run(
            "dvc", "metrics", "diff", "--md", "--no-path", tag, capture_output=True, text=True
        ).stdout.strip()

    def _git(self, *arguments: str) -> None:
        subprocess.run(["git", *arguments], cwd=self.folder, check=True, capture_output=True)


def try_guesser(experiment: Experiment) -> str:
    for changes, tag in [(PAPERS_LIST, "networks-paper"), ({}, "networks")]:
        experiment.estimate(changes)
        experiment.record(tag)
    experiment.estimate(GUESSER)
    wordfreq = experiment.difference("networks")
    experiment.estimate(GUESSER | PAPERS_LIST)
    paper, errors = experiment.difference("networks-paper"), _errors(ROOT / SCORES, experiment.folder / SCORES)
    return GUESSER_TEXT.format(machine=machine(), paper=paper, wordfreq=wordfreq, errors=errors)


def try_lexicon(experiment: Experiment) -> str:
    experiment.configure({})
    experiment.record("zaliznyak")
    experiment.estimate({"source.kind": "lexicon"})
    return LEXICON_TEXT.format(machine=machine(), difference=experiment.difference("zaliznyak"))


def _errors(*paths: Path) -> str:
    columns = []
    for task in ("one_stress", "whole_C1"):
        for path in paths:
            cells = pd.read_csv(path).query("run == 'lemma' and task == @task", local_dict={"task": task})
            counts = cells.groupby(cells["syllables"].clip(upper=6).astype(str))[["words", "right"]].sum()
            counts.loc["All"] = counts.sum()
            columns.append((1 - counts["right"] / counts["words"]).map("{:.1%}".format))
    headers = [
        "Syllables",
        "Stress, networks",
        "Stress, guesser",
        "Class and stress, networks",
        "Class and stress, guesser",
    ]
    return markdown.table(headers, pd.concat(columns, axis=1).rename({"6": "6 or more"}).itertuples(name=None))


def main() -> None:
    trials = {"guesser": try_guesser, "lexicon": try_lexicon}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=trials)
    name = parser.parse_args().name
    with TemporaryDirectory() as folder:
        write_text(Path(f"reports/experiments/{name}.md"), trials[name](Experiment(Path(folder))))


if __name__ == "__main__":
    run(main)
