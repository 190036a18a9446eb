"""Frequency lists of lemmas, and what the paper takes from them."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import pandas as pd

from pipeline.core.columns import MAX_SYLLABLES
from pipeline.paper.corpus.tables import FORMS
from pipeline.paper.estimate.settings import FrequencySettings
from pipeline.sources.catalogue import find_source
from pipeline.sources.download import read_source
from pipeline.sources.morphology import lemmatise
from pipeline.sources.usage import word_frequencies
from udarenie.text.letters import WORD, count_vowels, drop_yo


def lemma_frequencies(settings: FrequencySettings) -> pd.DataFrame:
    """Russian lemmas, spelt without ё as the paper's list has them."""
    rows = _from_wordfreq(settings.lemmas) if settings.source == "wordfreq" else _from_rnc()
    totals: dict[str, float] = defaultdict(float)
    for lemma, per_million in rows:
        if WORD.fullmatch(lemma := drop_yo(lemma.lower())):
            totals[lemma] += per_million
    frame = pd.DataFrame(totals.items(), columns=["lemma", "per_million"])
    return frame.assign(syllables=frame["lemma"].map(count_vowels))


def weights_and_coverage(frequencies: pd.DataFrame) -> tuple[np.ndarray, float]:
    """All that the estimates take from a frequency list, for the dictionary that was read."""
    return syllable_weights(frequencies), coverage(frequencies, FORMS.arrow("lemma")["lemma"].unique().to_pylist())


def syllable_weights(frequencies: pd.DataFrame) -> np.ndarray:
    """The paper's P_ns: how likely a lemma in running text is to have 2, 3, … 12 syllables."""
    totals = np.bincount(frequencies["syllables"], frequencies["per_million"], MAX_SYLLABLES + 1)
    return totals[2 : MAX_SYLLABLES + 1] / totals[2 : MAX_SYLLABLES + 1].sum()


def coverage(frequencies: pd.DataFrame, lemmas: Iterable[str]) -> float:
    """The paper's P_[2]: the share of the list's lemmas of two or more syllables that the dictionary has.

    The paper prints a union of the two sets, but means their intersection.
    """
    listed = set(frequencies.loc[frequencies["syllables"] > 1, "lemma"])
    return len(listed.intersection(map(drop_yo, lemmas))) / len(listed)


def _from_wordfreq(size: int) -> Iterable[tuple[str, float]]:
    """wordfreq counts forms, so take them from the top until they make enough lemmas."""
    seen = set()
    for word, per_million in word_frequencies().items():
        lemma = lemmatise(word)
        seen.add(lemma)
        if len(seen) > size:
            return
        yield lemma, per_million


def _from_rnc() -> Iterable[tuple[str, float]]:
    text = read_source(find_source("rnc-frequency")).decode()
    rows = csv.DictReader(io.StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE)
    return [(row["Lemma"], float(row["Freq(ipm)"])) for row in rows]
