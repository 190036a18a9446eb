"""Run the named studies, or both, from nothing in a clone, measure it, and compare every output with its dvc.lock."""

import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measure import machine, measure
from benchmarks.rebuild import output_hashes
from pipeline.core.errors import run
from pipeline.core.files import read_json, write_json
from pipeline.workspace import ROOT, Workspace

_RESULTS = Path("reports/benchmarks/studies.json")


class Clone(Workspace):
    """The last commit, with the checkout's downloads."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)


def _rebuild(clone: Clone, study: str) -> dict[str, Any]:
    tracked = output_hashes(folder := clone.folder / "stages" / study)
    (folder / "dvc.lock").unlink()
    measured, rebuilt = measure(clone, f"stages/{study}/dvc.yaml"), output_hashes(folder)
    return {**asdict(measured), "outputs_that_differ": [path for path in tracked if rebuilt[path] != tracked[path]]}


def main() -> None:
    with TemporaryDirectory() as folder:
        clone = Clone(Path(folder))
        results = {study: _rebuild(clone, study) for study in sys.argv[1:] or ("slovene", "prominence")}
    write_json(_RESULTS, read_json(_RESULTS) | {"machine": machine(), **results})
    print(results)
    sys.exit(any(result["outputs_that_differ"] for result in results.values()))


run(main)
