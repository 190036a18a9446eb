"""CORPRES's word labels: a .seg_Y1 file for each reading of each sentence, with [+] before a prominent word."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pipeline.core.errors import PipelineError
from pipeline.core.text import decode
from pipeline.prominence.corpora.rows import Row

_LABEL = re.compile(r"\s*\d+,\d+,(.*)").fullmatch
_FLAG = re.compile(r"\[[^\]]*\]")


def read_corpres(folder: Path) -> Iterator[Row]:
    """Files are readings of one sentence if they have the same words, and the same name after its first letter."""
    readings = defaultdict(list)
    for path in sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".seg_y1"):
        labels = _labels(path)
        words = tuple(_FLAG.sub("", label) for label in labels)
        readings[path.stem[1:].lower(), words].append(["[+]" in label for label in labels])
    if not readings:
        raise PipelineError(f"{folder} has no .seg_Y1 files")
    for number, ((_, words), flags) in enumerate(sorted(readings.items())):
        for word, *votes in zip(words, *flags, strict=True):
            yield Row(str(number), word, sum(votes), len(votes))


def _labels(path: Path) -> list[str]:
    """Pauses have empty labels. They are left out, since a text does not show them."""
    lines = [line.strip() for line in decode(path.read_bytes(), str(path)).splitlines()]
    if "[LABELS]" not in lines:
        raise PipelineError(f"{path} has no line [LABELS]")
    labels, start = [], lines.index("[LABELS]") + 1
    for number, line in enumerate(lines[start:], start + 1):
        if line and not (found := _LABEL(line)):
            raise PipelineError(f"{path}, line {number}: {line[:40]!r} is not position,level,label")
        if line and found and found[1].strip():
            labels.append(found[1].strip())
    return labels
