"""Bytes to text, for whatever a user or a site provides."""

from charset_normalizer import from_bytes

from pipeline.core.errors import PipelineError


def decode(data: bytes, name: str) -> str:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1251"], threshold=1.0).best()
    if match is None or "\0" in (text := str(match)):
        raise PipelineError(f"{name} is not text in UTF-8, UTF-16 or cp1251")
    return text
