"""Runs one tool in that tool's own Python: `worker.py TOOL TASK FILE`. It imports nothing of the repository."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

Mark = Callable[[str], str]


def silero() -> tuple[Mark, Callable[[list[str]], Iterable[str]]]:
    from silero_stress import load_accentor

    accentor, own_plus = load_accentor(), "\ue000"

    def line(text: str) -> str:
        marked = accentor(text.replace("+", own_plus)) if text.strip() else text
        return re.sub(r"(?i)\+([аеёиоуыэюя])", "\\1\u0301", marked).replace("+", "").replace(own_plus, "+")

    def mark(text: str) -> str:
        return "\n".join(map(line, text.split("\n")))

    return mark, lambda texts: map(mark, texts)


def udarenie() -> tuple[Mark, Callable[[list[str]], Iterable[str]]]:
    from udarenie import mark, mark_all

    return mark, mark_all


def main(tool: str, task: str, file: str) -> None:
    """`each` marks the texts one call at a time, and `all` in one call. Loading is not timed."""
    mark, mark_all = {"silero": silero, "udarenie": udarenie}[tool]()
    texts = json.loads(Path(file).read_bytes())
    mark("Зюзябрики замок открыли.")
    began = time.perf_counter()
    marked = list(map(mark, texts) if task == "each" else mark_all(texts))
    json.dump({"seconds": time.perf_counter() - began, "marked": marked}, sys.stdout, ensure_ascii=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
