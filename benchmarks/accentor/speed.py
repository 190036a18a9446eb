"""The report's tables of time, memory and size."""

import random
import re
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from benchmarks.accentor.tools import Tool, run_on_one_core
from pipeline.accentor.texts.corpora import PROSE, read_text, words_of
from pipeline.core import markdown
from pipeline.sources.repository import repository_files
from udarenie.model.model import released_model
from udarenie.text.letters import count_vowels
from udarenie.text.notation import bare

_NOVEL = "Война и мир"
_SILEROS_SHARE = 20
"""Silero gets every twentieth paragraph of the novel. It keeps nothing between calls, so its rate is the same."""
_SENTENCES = 2000
_REPEATS = 3


def all_books() -> list[Path]:
    return [path for name in PROSE for path in repository_files(name)]


def read_novel() -> str:
    return bare("".join(read_text(path) for path in all_books() if path.name.startswith(_NOVEL)))


def silero_on_novel(silero: Tool, novel: str) -> float:
    return rate(silero, [_sileros_part(novel)])


def rate(tool: Tool, texts: list[str], task: str = "each") -> float:
    return sum(len(words_of(text)) for text in texts) / _typical(lambda: tool.mark(texts, task)[2])


def speed(silero: Tool, ours: Tool, wheel: Path) -> dict[str, str]:
    books, novel = all_books(), read_novel()
    sentences = [sentence for sentence in re.split(r"(?<=[.!?])\s+|\n", novel) if words_of(sentence)][:_SENTENCES]
    part = _sileros_part(novel)

    def start(tool: Tool) -> float:
        return 1000 * _typical(lambda: tool.mark([])[1].seconds)

    each = rate(silero, sentences)
    rates = {
        "A novel, words a second": (silero_on_novel(silero, novel), rate(ours, [novel])),
        "One sentence a call, words a second": (each, rate(ours, sentences)),
        "The same sentences through `mark_all`": (each, rate(ours, sentences, "all")),
    }
    costs = {
        "Start to first answer, ms": [start(silero), start(ours)],
        "Peak memory on the novel, MB": [silero.mark([part])[1].megabytes, ours.mark([novel])[1].megabytes],
        "Installed with dependencies, MB": [silero.megabytes(), ours.megabytes()],
    }
    rows = [
        [name, f"{theirs:,.0f}", f"{own:,.0f}", f"{own / theirs:.0f} times"] for name, (theirs, own) in rates.items()
    ]
    rows += [[name, f"{theirs:,.0f}", f"{own:,.0f}", f"1/{theirs / own:.1f}"] for name, (theirs, own) in costs.items()]
    return {
        "speed": markdown.table(["", "Silero", "Udarenie", "Ratio"], rows),
        "command": _command(ours, novel, books),
        "wheel": f"{wheel.stat().st_size / 1e6:.1f}",
        "guesser": f"{_guesser(novel):,.0f}",
    }


def _sileros_part(novel: str) -> str:
    return "\n".join(novel.split("\n")[::_SILEROS_SHARE])


def _typical(measure: Callable[[], float]) -> float:
    return median(measure() for _ in range(_REPEATS))


def _command(ours: Tool, novel: str, books: list[Path]) -> str:
    library, texts = "", map(read_text, random.Random(0).sample(books, len(books)))
    while len(library) < 55e6:
        library += next(texts)
    line = " ".join(library[:5_600_000].split())
    cases = [
        ("One sentence", "На двери висел замок.\n", []),
        ("The novel", novel, []),
        ("The novel, `--json`", novel, ["--json"]),
    ]
    rows = []
    with TemporaryDirectory() as folder:
        for name, text, options in [*cases, ("Many books in one file", library, []), ("One line", line, [])]:
            (path := Path(folder, "text.txt")).write_text(text, encoding="utf-8")
            seconds, megabytes = run_on_one_core([ours.folder / "bin/udarenie", "mark", *options, path])
            words = len(re.findall("(?i)[а-яё]+", text))
            rows.append(
                [
                    name,
                    f"{path.stat().st_size / 1e6:.1f}",
                    f"{seconds:.2f}",
                    f"{words / seconds:,.0f}",
                    f"{megabytes:.0f}",
                ]
            )
    return markdown.table(["Input", "MB", "Seconds", "Words a second", "Peak MB"], rows)


def _guesser(novel: str) -> float:
    words, guesser = sorted(filter(count_vowels, set(words_of(novel)))), released_model().guesser
    with threadpool_limits(1):
        began = time.perf_counter()
        guesser.guess(words)
    return len(words) / (time.perf_counter() - began)
