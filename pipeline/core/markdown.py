"""Markdown in which outside text stays text."""

import re
from collections.abc import Iterable, Sequence

_ACTIVE = re.compile(r"[\\`*_\[\]<>|&~$!#@:]")


def escape(text: str) -> str:
    return _ACTIVE.sub(lambda found: f"\\{found[0]}", " ".join(text.split()))


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Cells are not padded, so that a changed figure changes one line."""
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in lines)
