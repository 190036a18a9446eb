"""Rebuild everything from nothing, measure it, and compare every output with dvc.lock."""

import os
import sys
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import machine, measure
from pipeline.core.errors import run
from pipeline.core.files import write_json
from pipeline.core.params import read_yaml
from pipeline.workspace import ROOT, Workspace

_AFTER_DATASETS = ("train", "check_predictions", "evaluate", "estimate", "report")


def output_hashes(folder: Path) -> dict[str, str]:
    stages = read_yaml(folder / "dvc.lock")["stages"].values()
    return {output["path"]: output["md5"] for stage in stages for output in stage["outs"]}


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ["UDARENIE_CACHE"] = f"{folder}/data/cache"
        workspace = Workspace(Path(folder))
        workspace.configure({})
        full, unchanged = measure(workspace), measure(workspace)
        rebuilt, tracked = output_hashes(workspace.folder), output_hashes(ROOT)
    before = sum(seconds for name, seconds in full.stages.items() if not name.startswith(_AFTER_DATASETS))
    different = [path for path in tracked if rebuilt.get(path) != tracked[path]]
    result = {
        "machine": machine(),
        **asdict(full),
        "seconds_before_training": round(before, 1),
        "seconds_with_nothing_changed": unchanged.seconds,
        "outputs": len(tracked),
        "outputs_that_differ": different,
    }
    write_json(Path("reports/benchmarks/rebuild.json"), result)
    print(result)
    sys.exit(bool(different))


if __name__ == "__main__":
    run(main)
