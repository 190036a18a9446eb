"""What a source's reader gives."""

from typing import NamedTuple

from pipeline.slovene.tags import Tags


class Entry(NamedTuple):
    lemma: str
    group: str
    """The lemma that it is filed under. An adjective's degrees share one."""
    text: str
    tag: str
    tags: Tags
    fault: str = ""
    """Why the reader rejects it."""
