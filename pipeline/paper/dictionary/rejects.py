"""Stopping the run, with the cause, when too much of a dictionary cannot be used."""

import polars as pl

from pipeline.core.errors import PipelineError
from pipeline.paper.corpus.tables import REJECTS
from pipeline.paper.dictionary.stress_signs import LOST_MARK
from pipeline.sources.forms import Scraped

_EXAMPLES = 3
_HINTS = {
    LOST_MARK.pattern: "A ? after a vowel is what a save in cp1251 or another old encoding leaves of the stress mark "
    'U+0301. Save the original again as UTF-8 ("CSV UTF-8" in Excel), or replace each such ? with an apostrophe.',
    "[а-яё][a-z]|[a-z][а-яё]": "Latin letters stand among the Russian ones.",
}
"""What to tell the user if a pattern is found in most of the rejects that have the commonest reason."""


def check_rejects(scraped: Scraped, title: str, max_share: float) -> None:
    """Raise an error if no form is left, or if more than `max_share` of the sampled forms are rejected."""
    rejects = pl.DataFrame(scraped.rejects)
    sampled = scraped.ledger["read"] - scraped.ledger["not_sampled"]
    if not sampled:
        raise PipelineError(f"{title} has no usable stressed word; it is empty, or source.sample is too small")
    if not len(scraped.forms):
        raise PipelineError(f"{title} has no usable stressed word.\n{_describe(rejects)}")
    if (share := len(rejects) / sampled) > max_share:
        raise PipelineError(
            f"{title} cannot be used: {len(rejects):,} of its {sampled:,} forms ({share:.1%}) are rejected.\n"
            f"{_describe(rejects)}\n"
            f"To go on without them, raise source.max_rejected, which is {max_share:g}."
        )


def _describe(rejects: pl.DataFrame) -> str:
    """The commonest reason, its first examples, and any hint that fits them."""
    reason = rejects["reason"].mode().sort()[0]
    commonest = rejects.filter(reason=reason)
    examples = commonest.unique("line", keep="first", maintain_order=True).head(_EXAMPLES)
    texts = commonest["text"].str.to_lowercase()
    return "\n".join(
        [
            f"The commonest reason, for {len(commonest) / len(rejects):.0%} of the rejects, is: {reason}.",
            *(f"  line {line}: {' '.join(text.split())}" for line, text in examples.select("line", "text").rows()),
            *(hint for pattern, hint in _HINTS.items() if texts.str.contains(pattern).sum() * 2 > len(texts)),
            f"All the rejects are in {REJECTS.path}. docs/sources.md lists the ways to write stress.",
        ]
    )
