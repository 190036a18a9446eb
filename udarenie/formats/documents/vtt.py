"""WebVTT, by webvtt-py."""

import re

import webvtt

from udarenie.errors import FormatError
from udarenie.formats.documents.cues import lay_out
from udarenie.formats.documents.layout import Layout

_ARROW = "-->"
_TIMING = re.compile(rf"{_ARROW}[^\r\n]*")
_LANGUAGE = re.compile(r"^Language:(.*)", re.MULTILINE)


def parse(source: str) -> list[list[str]]:
    try:
        return [cue.lines for cue in webvtt.from_string(source.lstrip("\ufeff \t\r\n")).captions]
    except webvtt.errors.MalformedFileError:
        raise FormatError.the_file("does not begin with WEBVTT") from None
    except webvtt.errors.MalformedCaptionError as error:
        raise FormatError(f"a cue cannot be read: {error}") from None


def read(source: str, language: str | None = None) -> Layout:
    if len(cues := parse(source)) != (arrows := source.count(_ARROW)):  # The parser drops what it cannot read.
        raise FormatError(f"only {len(cues)} of its {arrows} lines with {_ARROW} are like 00:01.000 {_ARROW} 00:02.000")
    stated = _LANGUAGE.search(source, 0, source.find(_ARROW))
    return lay_out(source, cues, _TIMING, stated[1] if stated else language)
