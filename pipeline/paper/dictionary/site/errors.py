"""Why a crawl stops, always with the address."""

from urllib.parse import unquote

from pipeline.core.errors import PipelineError


class SiteError(PipelineError):
    def __init__(self, url: str, reason: str) -> None:
        readable = unquote(url)
        super().__init__(f"{readable if readable.isprintable() else url}: {reason}")
        self.reason = reason


class Unavailable(SiteError):
    """A page that the site does not have, or that may not be fetched. Asking again would not help."""


class Gone(Unavailable):
    def __init__(self, url: str) -> None:
        super().__init__(url, "the site has no such page")
