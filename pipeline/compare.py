"""Compare two runs of the paper's pipeline on the test words that they share, and say which changes are not chance."""

import argparse
import io
import json
from pathlib import Path

import numpy as np
import polars as pl
from dvc.api import DVCFileSystem
from dvc.exceptions import DvcException
from dvc_data.index.index import DataIndexDirError
from tabulate import tabulate

from pipeline.core.errors import PipelineError, run
from pipeline.paper.estimate.comparison import HEADERS, Difference, compare
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.estimate.tables import ESTIMATE, OUTCOMES

WORKSPACE = "workspace"
_NOTE = """
Each figure is over the words that both runs were tested on, under the frequency
list of {new}. The training seed alone also moves them: before you trust
a small change, run `python -m benchmarks.experiments seeds`."""


def compare_runs(old: str, new: str) -> dict[str, Difference]:
    """Each run is a revision, an experiment's name, a folder that holds a pipeline, or `workspace`."""
    before, after = _outcomes(old), _outcomes(new)
    found = json.loads(_read(new, ESTIMATE))
    return compare(before, after, np.array([*found["weights"].values()]), found["coverage"], EstimateSettings.load())


def _outcomes(name: str) -> pl.DataFrame:
    try:
        return pl.read_parquet(io.BytesIO(_read(name, OUTCOMES.path)))
    except pl.exceptions.ComputeError:
        raise PipelineError(f"{OUTCOMES.path} of {name} is damaged: run `dvc repro` there") from None


def _read(name: str, path: Path) -> bytes:
    folder = Path("." if name == WORKSPACE else name)
    try:
        if (folder / "dvc.yaml").is_file():
            return (folder / path).read_bytes()
        return DVCFileSystem(rev=name).read_bytes(path.as_posix())
    except (FileNotFoundError, DataIndexDirError):
        advice = "a run must have been built here or pulled, so run `dvc repro` and commit the result"
        raise PipelineError(f"{name} has no {path}: {advice}") from None
    except DvcException as error:
        raise PipelineError(f"{name} is neither a folder with a dvc.yaml nor a run that DVC has: {error}") from None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.compare", description=__doc__)
    about = "a commit, a tag, an experiment's name, or a folder such as build/quick (default: %(default)s)"
    parser.add_argument("old", nargs="?", default="HEAD", help=about)
    parser.add_argument("new", nargs="?", default=WORKSPACE, help=about)
    arguments = parser.parse_args()
    rows = [[name, *found.cells()] for name, found in compare_runs(arguments.old, arguments.new).items()]
    print(tabulate(rows, ["", arguments.old, arguments.new, *HEADERS], disable_numparse=True))
    print(_NOTE.format(new=arguments.new))


if __name__ == "__main__":
    run(main)
