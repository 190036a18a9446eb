"""The two tools, each installed as a user would, and run on one core."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, NamedTuple, Self

from pipeline.core.errors import PipelineError
from pipeline.workspace import ROOT

FOLDER = ROOT / "build/accentor"
SILERO = ["torch==2.13.0", "silero-stress==1.5"]
_WORKER = Path(__file__).with_name("worker.py")
_MEASURE = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, time.perf_counter() - began, file=sys.stderr)
"""
"""A child's peak counts its parent's size at the fork, so a small process stands between."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Tool(NamedTuple):
    name: str
    folder: Path

    @classmethod
    def install(cls, name: str, *packages: str, afresh: bool = False) -> Self:
        folder = FOLDER / name
        if afresh or not folder.exists():
            subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", *packages], check=True)
        return cls(name, folder)

    def megabytes(self) -> float:
        """What installing it added to an empty environment."""
        (site,) = self.folder.glob("lib/*/site-packages")
        tops = (top for top in site.iterdir() if not top.name.startswith(("pip", "setuptools", "pkg_res", "_dist")))
        return sum(path.stat().st_size for top in tops for path in (top, *top.rglob("*")) if path.is_file()) / 1e6

    def mark(self, texts: list[str], task: str = "each") -> tuple[list[str], Cost, float]:
        """The marked texts, the cost of the whole process, and the seconds of marking alone."""
        with NamedTemporaryFile("w", encoding="utf-8") as given, NamedTemporaryFile() as answer:
            json.dump(texts, given, ensure_ascii=False)
            given.flush()
            cost = run_on_one_core(
                [self.folder / "bin/python", "-IX", "utf8", _WORKER, self.name, task, given.name], answer
            )
            found = json.loads(Path(answer.name).read_bytes())
        return found["marked"], cost, found["seconds"]


def build_wheel() -> Path:
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", FOLDER, ROOT], check=True)
    return max(FOLDER.glob("udarenie-*.whl"), key=os.path.getmtime)


def run_on_one_core(command: list[str | Path], output: IO[bytes] | int = subprocess.DEVNULL) -> Cost:
    core = str(max(os.sched_getaffinity(0)))
    measured = ["taskset", "-c", core, sys.executable, "-Ic", _MEASURE, *command]
    done = subprocess.run(measured, stdout=output, stderr=subprocess.PIPE)
    if done.returncode:
        raise PipelineError(f"{command[0]} failed: {done.stderr.decode()[-1000:]}")
    kilobytes, seconds = map(float, done.stderr.split()[-2:])
    return Cost(seconds, kilobytes * 1024 / 1e6)
