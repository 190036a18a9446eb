"""More cores, larger corpora, and the start."""

import subprocess
import time
from functools import partial
from pathlib import Path

from benchmarks.accentor.tools import Tool, run_on_one_core
from benchmarks.formats.cost import command_timer, least
from benchmarks.formats.samples import COLUMN, SAMPLES
from pipeline.core import markdown
from pipeline.workspace import ROOT
from udarenie.formats.known import TABLES

_PLAIN_TEXT_ONLY = "919a182"
"""Release 0.2.0."""
_CORPUS = 16_000_000
"""Characters in the smaller corpus."""


def two_cores(ours: Tool, books: list[list[str]], folder: Path) -> str:
    (shelf := folder / "shelf").mkdir()
    kinds = [sample for name, sample in SAMPLES.items() if name not in TABLES]
    for number, paragraphs in enumerate(books):
        sample = kinds[number % len(kinds)]
        (shelf / f"{number}{sample.suffix}").write_bytes(sample.build(sample.texts(paragraphs)))
    (table := folder / "table.parquet").write_bytes(SAMPLES["parquet"].build([row for book in books for row in book]))
    cases: dict[str, list[str | Path]] = {
        f"A folder of {len(books)} books, in every format": [shelf, "-o", folder / "marked"],
        "Their paragraphs in one Parquet file": [table, "--column", COLUMN],
    }
    rows = []
    for name, arguments in cases.items():
        command = [ours.folder / "bin/udarenie", "mark", *arguments]
        one, two = least(2, partial(_on, "0", command), partial(_on, "0,1", command))
        rows.append([name, f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}"])
    return markdown.table(["Input", "One core, s", "Two cores, s", "Ratio"], rows)


def memory(ours: Tool, books: list[list[str]], folder: Path) -> str:
    paragraphs = [row for book in books for row in book]
    large = paragraphs[: len(paragraphs) * 10 * _CORPUS // sum(map(len, paragraphs))]
    rows = []
    for name in ("csv", "jsonl", "parquet"):
        rows.append(row := [name])
        for texts in (large[::10], large):
            (path := folder / f"corpus.{name}").write_bytes(SAMPLES[name].build(texts))
            cost = run_on_one_core([ours.folder / "bin/udarenie", "mark", path, "--column", COLUMN])
            row += [f"{path.stat().st_size / 1e6:.0f}", f"{cost.megabytes:.0f}"]
    return markdown.table(["Format", "File, MB", "Peak MB", "Ten times the rows, MB", "Peak MB"], rows)


def start(ours: Tool, folder: Path) -> dict[str, str]:
    subprocess.run(["git", "archive", "-o", folder / "old.zip", _PLAIN_TEXT_ONLY], cwd=ROOT, check=True)
    old = Tool.install("udarenie-0.2", str(folder / "old.zip"))
    (line := folder / "line.txt").write_text("На двери висел замок.\n", encoding="utf-8")
    seconds = least(30, *(command_timer([tool.folder / "bin/udarenie", "mark", line]) for tool in (old, ours)))
    return {"old_start": f"{1000 * seconds[0]:.0f}", "start": f"{1000 * seconds[1]:.0f}"}


def _on(cores: str, command: list[str | Path]) -> float:
    began = time.perf_counter()
    subprocess.run(["taskset", "-c", cores, *command], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return time.perf_counter() - began
