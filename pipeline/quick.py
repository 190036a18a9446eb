"""The command `python -m pipeline.quick`: the whole pipeline on a sample, in build/quick."""

import sys

from pipeline.core.errors import run
from pipeline.workspace import ROOT, Workspace

SAMPLE = {"lexicon.sample": 0.02, "source.sample": 0.02, "train.min_steps": 64}


def main() -> None:
    workspace = Workspace(ROOT / "build/quick")
    workspace.configure(SAMPLE)
    if status := workspace.run("dvc", "repro").returncode:
        sys.exit(status)
    print(
        f"\nOn {SAMPLE['source.sample']:.0%} of the lemmas, so coverage is low. The results are in build/quick.",
        flush=True,
    )
    sys.exit(workspace.run("pipeline.show").returncode)


if __name__ == "__main__":
    run(main)
