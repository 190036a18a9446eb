"""How often words are used, by wordfreq."""

from collections import defaultdict

import pyarrow as pa
import pyarrow.compute as pc
from wordfreq import get_frequency_dict

from udarenie.text.letters import WORD, drop_yo


def word_frequencies() -> dict[str, float]:
    """Russian spellings with their uses per million words, commonest first."""
    return {word: share * 1e6 for word, share in get_frequency_dict("ru").items() if WORD.fullmatch(word)}


def frequency_of(words: pa.ChunkedArray) -> pa.ChunkedArray:
    """Uses per million words, or 0. Most text writes е for ё, so the two count as one."""
    totals: dict[str, float] = defaultdict(float)
    for word, per_million in word_frequencies().items():
        totals[drop_yo(word)] += per_million
    places = pc.index_in(pc.replace_substring(words, "ё", "е"), pa.array(totals.keys()))
    return pa.array(totals.values()).take(places).fill_null(0.0)
