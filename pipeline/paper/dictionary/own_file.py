"""A user's own dictionary: a paradigm file, or a table or list of stressed words."""

import re
from pathlib import Path

from pipeline.core.errors import PipelineError
from pipeline.paper.dictionary.capitals import capitals_normaliser, uses_capitals
from pipeline.paper.dictionary.encoding import read_lines
from pipeline.paper.dictionary.table.layout import LayoutError
from pipeline.paper.dictionary.table.reader import read_word_table
from pipeline.sources.entries import Dictionary, spread
from pipeline.sources.paradigms import read_paradigms

MAX_BYTES = 2**30
_PARADIGM = re.compile(r"\s*[^\s#,;]+\s*#\s*[^#]*")


def read_own_file(path: Path, encoding: str | None = None) -> Dictionary:
    if not path.is_file():
        raise PipelineError(f"source.file: {path} is not a file")
    if path.stat().st_size > MAX_BYTES:
        raise PipelineError(f"{path} is larger than the limit of {MAX_BYTES >> 30} GB")
    lines = read_lines(path.read_bytes(), str(path), encoding)
    sample = spread(lines)
    if sum(bool(_PARADIGM.fullmatch(line)) for line in sample) * 2 < len(sample):
        try:
            return read_word_table(lines)
        except LayoutError as error:
            raise PipelineError(f"{path}: {error}") from None
    if uses_capitals(sample):
        return read_paradigms(lines, capitals_normaliser([line.partition("#")[2] for line in sample]))
    return read_paradigms(lines)
