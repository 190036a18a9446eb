"""The choice of dictionary in params.yaml."""

import re
from pathlib import Path

from pipeline.core.files import sha256
from pipeline.paper.dictionary.lexicon import lexicon_dictionary
from pipeline.paper.dictionary.own_file import read_own_file
from pipeline.paper.dictionary.settings import SourceSettings
from pipeline.paper.dictionary.site.crawl import crawl
from pipeline.sources.catalogue import Source, find_source
from pipeline.sources.download import read_source
from pipeline.sources.entries import Dictionary
from pipeline.sources.paradigms import read_paradigms

_ALLOWS_SHARING = re.compile(r"(cc0|cc-by(-nc)?(-sa)?|[al]?gpl|gfdl|mit|apache|bsd|odbl|odc-by|pddl)(-[0-9].*)?")
"""Licences known to allow sharing a derived work. Any other is taken to forbid it."""


def open_dictionary(settings: SourceSettings) -> tuple[Source, Dictionary]:
    if settings.kind == "file":
        dictionary = read_own_file(Path(settings.file), settings.encoding)
        return _describe_own(Path(settings.file), settings.licence), dictionary
    source = find_source(settings.kind)
    if settings.kind == "lexicon":
        return source, lexicon_dictionary()
    if settings.kind == "site":
        return source.model_copy(update={"version": settings.site.url}), crawl(settings.site)
    return source, read_paradigms(read_source(source).decode().splitlines())


def _describe_own(path: Path, licence: str) -> Source:
    return Source(
        name="file",
        title=f"The file {path.name}",
        version=f"SHA-256 {sha256(path)[:16]}",
        licence=licence,
        terms=f"Its licence is given as {licence}.",
        redistributable=bool(_ALLOWS_SHARING.fullmatch(licence)),
    )
