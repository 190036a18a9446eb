"""Bytes to text, for whatever a user or a site provides."""

from bs4 import UnicodeDammit

from pipeline.core.errors import PipelineError


def decode(data: bytes, name: str) -> str:
    """By the byte-order mark, else as the first encoding that fits.

    Statistical detectors take UTF-8 for cp1251 when the words are full of stress marks.
    """
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1251"]).unicode_markup
    if text is None or "\0" in text:
        raise PipelineError(f"{name} is not text in UTF-8, UTF-16 or cp1251")
    return text
