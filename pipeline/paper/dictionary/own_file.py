"""A user's own dictionary: a paradigm file, or a table or list of stressed words."""

import re
from pathlib import Path

from pipeline.core.errors import PipelineError
from pipeline.core.text import decode
from pipeline.paper.dictionary.word_table import read_word_table
from pipeline.sources.entries import Dictionary, spread
from pipeline.sources.paradigms import read_paradigms

MAX_BYTES = 2**30
_PARADIGM = re.compile(r"\s*[^\s#,;]+\s*#\s*[^#]*")


def read_own_file(path: Path) -> Dictionary:
    if not path.is_file():
        raise PipelineError(f"source.file: {path} is not a file")
    if path.stat().st_size > MAX_BYTES:
        raise PipelineError(f"{path} is larger than the limit of {MAX_BYTES >> 30} GB")
    lines = decode(path.read_bytes(), str(path)).splitlines()
    sample = spread(lines)
    is_paradigms = sum(bool(_PARADIGM.fullmatch(line)) for line in sample) * 2 >= len(sample)
    return read_paradigms(lines) if is_paradigms else read_word_table(lines)
