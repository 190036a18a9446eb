"""The output of `--json`: a line for each word."""

import json
from collections.abc import Iterable

from udarenie.marking.analysis import Analysis

_to_json = json.JSONEncoder(ensure_ascii=False).encode


def as_json_lines(words: Iterable[Analysis], file: str | None) -> str:
    """Each line has the fields of `Analysis`, after the name of the file if one is given."""
    origin = {"file": file} if file else {}
    lines = []
    for word in words:
        readings = [reading._asdict() for reading in word.readings]
        lines.append(_to_json({**origin, **word._asdict(), "readings": readings}) + "\n")
    return "".join(lines)
