"""How often words are used."""

from collections import defaultdict
from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc
from wordfreq import get_frequency_dict, word_frequency

from pipeline.sources.catalogue import Source, find_source
from udarenie.text.letters import WORD, drop_yo


def word_frequencies() -> dict[str, float]:
    """wordfreq's Russian spellings with their uses per million words, commonest first."""
    return {word: share * 1e6 for word, share in get_frequency_dict("ru").items() if WORD.fullmatch(word)}


def frequency_of(words: pa.ChunkedArray) -> pa.ChunkedArray:
    """Uses per million words, or 0. Most text writes е for ё, so the two count as one."""
    totals = _without_yo(word_frequencies().items()) | _hyphenated_frequencies()
    places = pc.index_in(pc.replace_substring(words, "ё", "е"), pa.array(totals.keys()))
    return pa.array(totals.values()).take(places).fill_null(0.0)


def frequency_credits() -> dict[str, Source]:
    """For the card of a dataset with a column `frequency`."""
    return {"`frequency`": find_source("wordfreq"), "`frequency` of hyphenated words": find_source("navec")}


def _hyphenated_frequencies() -> dict[str, float]:
    """wordfreq counts only the parts of a hyphenated word, so these are Navec's counts in news.

    What wordfreq makes of the parts is an upper limit, which holds back the words that news overuses (пресс-служба).
    Alone it would not do: it makes по-за as common as из-за.
    """
    from natasha import NewsEmbedding  # It is slow to import, and most stages need only wordfreq.

    news = NewsEmbedding().vocab
    counts = dict(zip(news.words, map(int, news.counts), strict=True))
    hyphenated = _without_yo((word, count) for word, count in counts.items() if "-" in word and WORD.fullmatch(word))
    total = sum(counts.values())
    return {word: min(count / total, word_frequency(word, "ru")) * 1e6 for word, count in hyphenated.items()}


def _without_yo(uses: Iterable[tuple[str, float]]) -> dict[str, float]:
    totals: dict[str, float] = defaultdict(float)
    for word, count in uses:
        totals[drop_yo(word)] += count
    return totals
