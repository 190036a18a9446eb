"""SubRip, by pysubs2."""

import re
from io import StringIO

from pysubs2 import SSAFile

from udarenie.errors import FormatError
from udarenie.formats.documents.cues import lay_out
from udarenie.formats.documents.layout import Layout

_BLANK_LINES = re.compile("\n{3,}")
_TIMING = re.compile(r"\d:\d\d?[.,]\d[^\r\n]*")


def parse(source: str) -> list[list[str]]:
    """Blank lines in a row are given as one, since the parser's time grows with the square of their number."""
    stripped = "".join(f"{line.strip()}\n" for line in StringIO(source, newline=None))
    cues = SSAFile.from_string(_BLANK_LINES.sub("\n\n", stripped), "srt", keep_html_tags=True)
    return [cue.text.split("\\N") for cue in cues]


def read(source: str, language: str | None = None) -> Layout:
    if not (cues := parse(source)) and source.strip("\ufeff \t\r\n"):
        raise FormatError.the_file("has no line like 00:00:01,000 --> 00:00:02,000, so it is not SRT")
    return lay_out(source, cues, _TIMING, language)
