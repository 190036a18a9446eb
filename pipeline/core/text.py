"""Bytes to text, for whatever a user or a site provides."""

from pipeline.core.errors import PipelineError
from udarenie.errors import EncodingError
from udarenie.text import decoding


def decode(data: bytes, name: str, declared: str | None = None) -> str:
    try:
        return "".join(decoding.decode([data], name, declared=declared)).removeprefix("\ufeff")
    except EncodingError as error:
        raise PipelineError(str(error)) from None
