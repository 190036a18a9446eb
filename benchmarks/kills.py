"""Kill `dvc repro` once in every stage, on the quick sample, and compare the outputs with an undisturbed run's."""

import os
import random
import signal
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import measure, stages_begun, start
from benchmarks.rebuild import output_hashes
from pipeline.core.errors import PipelineError, run
from pipeline.core.files import write_json
from pipeline.quick import SAMPLE
from pipeline.workspace import Workspace


def repro_with_kills(workspace: Workspace, seconds: dict[str, float]) -> list[str]:
    """Kills come late in a stage, when it is likely to be writing."""
    delays = random.Random(0)
    killed: list[str] = []
    while True:
        process = start(workspace, start_new_session=True)
        stage = next((name for name in stages_begun(process) if name not in killed), None)
        if stage is None:
            if process.wait():
                raise PipelineError(f"dvc repro did not recover from a kill in {killed[-1]}")
            return killed
        time.sleep(seconds[stage] * delays.uniform(0.5, 0.85))
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        killed.append(stage)


def main() -> None:
    with TemporaryDirectory() as folder:
        calm, disturbed = (Workspace(Path(folder, name)) for name in ("calm", "disturbed"))
        for workspace in (calm, disturbed):
            workspace.configure(SAMPLE)
        seconds = measure(calm).stages
        killed = repro_with_kills(disturbed, seconds)
        same = output_hashes(calm.folder) == output_hashes(disturbed.folder)
    result = {"stages": len(seconds), "kills": len(killed), "same_outputs": same}
    write_json(Path("reports/benchmarks/kills.json"), result)
    print(result)
    sys.exit(not same)


if __name__ == "__main__":
    run(main)
