"""Timing `dvc repro` stage by stage, with the memory of all its processes together."""

import platform
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import psutil

from pipeline.core.errors import PipelineError
from pipeline.workspace import Workspace


@dataclass
class Measured:
    seconds: float = 0
    peak_gb: float = 0
    stages: dict[str, float] = field(default_factory=dict)


def start(workspace: Workspace, *arguments: str, **options: Any) -> psutil.Popen:
    command = [sys.executable, "-u", "-m", "dvc", "repro", *arguments]
    environment = workspace.environment()
    return psutil.Popen(command, cwd=workspace.folder, env=environment, stdout=subprocess.PIPE, text=True, **options)


def stages_begun(process: psutil.Popen) -> Iterator[str]:
    return (found[1] for line in process.stdout if (found := re.match("Running stage '(.+)'", line)))


def measure(workspace: Workspace, *arguments: str) -> Measured:
    result, began = Measured(), time.monotonic()
    process = start(workspace, *arguments)
    threading.Thread(target=_watch_memory, args=(process, result), daemon=True).start()
    starts = [(name, time.monotonic()) for name in stages_begun(process)]
    if process.wait():
        raise PipelineError(f"dvc repro failed in {workspace.folder}")
    end = time.monotonic()
    result.seconds = round(end - began, 1)
    result.stages = {name: round(then - now, 1) for (name, now), (_, then) in pairwise([*starts, ("", end)])}
    return result


def machine() -> str:
    cores, memory = psutil.cpu_count(), psutil.virtual_memory().total / 2**30
    return f"{cores} cores ({platform.machine()}), {memory:.0f} GB, Python {platform.python_version()}"


def _watch_memory(process: psutil.Process, result: Measured) -> None:
    while process.is_running():
        with suppress(psutil.Error):
            used = sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
            result.peak_gb = max(result.peak_gb, round(used / 1e9, 2))
        time.sleep(0.2)
