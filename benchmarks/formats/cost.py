"""Each format beside its parser alone and plain text, on one core."""

import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from threadpoolctl import threadpool_limits

from benchmarks.accentor.tools import Tool, run_on_one_core
from benchmarks.formats import parsers
from benchmarks.formats.samples import COLUMN, SAMPLES, contents
from pipeline.accentor.texts.corpora import words_of
from pipeline.core import markdown
from udarenie import Accentor, mark_all
from udarenie.files.job import Job
from udarenie.formats.known import TABLES

_SHORT = 2000
"""Characters."""


def least(repeats: int, *measures: Callable[[], float]) -> list[float]:
    """The measures take turns, so that a busy moment falls on all of them."""
    return list(map(min, zip(*([measure() for measure in measures] for _ in range(repeats)), strict=True)))


def costs(ours: Tool, paragraphs: list[str], silero: float, folder: Path) -> str:
    short = "\n".join(paragraphs[100:])[:_SHORT].strip().split("\n")
    words, rows = len(words_of(" ".join(paragraphs))), []
    for name in SAMPLES:
        small, large = _Case(ours, name, short, folder / "short"), _Case(ours, name, paragraphs, folder / "long")
        timings = [small.in_python(30), large.in_python(3), small.by_command(7), large.by_command(3)]
        same = small.is_right() and large.is_right()
        ratios = [f"{whole / parts:.2f}" for whole, parts in timings]
        rows.append([name, *ratios, f"{words / timings[-1][0] / silero:.0f}", "yes" if same else "NO"])
    sizes = ["Python, short", "Python, novel", "Command, short", "Command, novel"]
    return markdown.table(["Format", *sizes, "Times Silero", "Same bytes"], rows)


def options(ours: Tool, paragraphs: list[str], silero: float, folder: Path) -> str:
    book, marked = _Case(ours, "epub", paragraphs, folder / "long").path, folder / "marked.epub"
    commands: dict[str, list[str | Path]] = {
        "mark": ["mark", book, "-o", marked],
        "mark --css": ["mark", book, "--css"],
        "mark --css --highlight": ["mark", book, "--css", "--highlight"],
        "mark --doubts": ["mark", book, "--doubts", folder / "doubts.txt"],
        "strip": ["strip", marked],
    }
    words, rows = len(words_of(" ".join(paragraphs))), []
    for name, arguments in commands.items():
        seconds, megabytes = min(run_on_one_core([ours.folder / "bin/udarenie", *arguments]) for _ in range(3))
        rows.append([f"`{name}`", f"{seconds:.2f}", f"{words / seconds / silero:.0f}", f"{megabytes:.0f}"])
    return markdown.table(["Command", "Seconds", "Times Silero", "Peak MB"], rows)


class _Case:
    def __init__(self, ours: Tool, name: str, paragraphs: list[str], stem: Path) -> None:
        self._bin, self._name, self._sample = ours.folder / "bin", name, SAMPLES[name]
        self._texts, self._column = self._sample.texts(paragraphs), COLUMN if name in TABLES else None
        self.path, self._plain = stem.with_suffix(self._sample.suffix), stem.with_suffix(".txt")
        self.path.write_bytes(self._sample.build(self._texts))
        self._plain.write_text("\n".join(self._texts), encoding="utf-8")

    def in_python(self, repeats: int) -> tuple[float, float]:
        """Each run has a new accentor, which has yet to meet the words."""
        with threadpool_limits(1):
            whole, parser, plain = least(
                repeats,
                _timer(lambda: Job(Accentor(), column=self._column).run(str(self.path), BytesIO())),
                _timer(lambda: parsers.parse(self._name, self.path.read_bytes())),
                _timer(lambda: Job(Accentor()).run(str(self._plain), BytesIO())),
            )
        return whole, parser + plain

    def by_command(self, repeats: int) -> tuple[float, float]:
        commands: list[list[str | Path]] = [
            self._command(),
            [self._bin / "python", "-I", parsers.__file__, self._name, self.path],
            [self._bin / "python", "-Ic", "import numpy" * (self._name == "parquet")],  # Neither is paid for twice.
            [self._bin / "udarenie", "mark", self._plain],
        ]
        whole, parser, start, plain = least(repeats, *map(command_timer, commands))
        return whole, parser - start + plain

    def is_right(self) -> bool:
        run_on_one_core([*self._command(), "-o", result := self.path.with_name("result")])
        return contents(result.read_bytes()) == contents(self._sample.build(list(mark_all(self._texts))))

    def _command(self) -> list[str | Path]:
        return [self._bin / "udarenie", "mark", self.path, *(["--column", COLUMN] if self._column else [])]


def command_timer(command: list[str | Path]) -> Callable[[], float]:
    return lambda: run_on_one_core(command).seconds


def _timer(work: Callable[[], object]) -> Callable[[], float]:
    def measure() -> float:
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return measure
