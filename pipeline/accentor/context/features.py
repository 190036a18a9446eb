"""What tells how common each analysis of a homograph is, before any one context is seen."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from pipeline.accentor.context.evidence import ABSENT, Evidence, Uses
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.settings import PriorSettings, YoSettings
from pipeline.lexicon.tables import DICTIONARIES, STANDINGS
from pipeline.sources.usage import word_frequencies
from udarenie.text.letters import drop_yo

_LEAST_SHARE = 1e-5
_LEAST_REVIEWED_SHARE = 1e-3
_LEAST_YO_SHARE = 1e-3
_NEVER_ZERO = 1e-30


class PriorFeatures(NamedTuple):
    """Each array has a row for each homograph, and a column for each of its analyses."""

    by_lists: np.ndarray
    """The log odds that senses.txt gives it."""
    by_contexts: np.ndarray
    """The log of its share, as estimated from the homograph's contexts."""
    by_forms: np.ndarray
    """The log of its share, as estimated from how common its lemma's other forms are."""
    by_review: np.ndarray
    """The log of its reading's share, if that was reviewed."""
    by_yo: np.ndarray
    """Its log odds, from how often people write the spelling with ё."""
    rare: np.ndarray
    """Whether the dictionaries tag it as rare or dated."""
    kinds: list[np.ndarray]
    """For each set of dictionaries, whether just those give it, and for each standing, whether it has that."""


def prior_features(inventory: Inventory, sample: Uses, by_lists: np.ndarray, settings: PriorSettings) -> PriorFeatures:
    rows = inventory.homograph_rows
    by_forms = np.log(inventory.share[rows] + _LEAST_SHARE)
    by_yo = _by_yo(inventory, settings.yo)
    first_shares = softmax(np.where(inventory.tag[rows], by_forms + by_yo, ABSENT), axis=1)
    by_contexts = np.log(_shares_by_contexts(inventory, sample, first_shares, settings) + _LEAST_SHARE)
    standing = inventory.standing[rows]
    is_reviewed = (standing > 0).any(axis=1, keepdims=True)
    by_review = np.log(inventory.by_reading(rows, inventory.share[rows]) + _LEAST_REVIEWED_SHARE) * is_reviewed
    kinds = [inventory.sources[rows] == bits for bits in range(1, 2 ** len(DICTIONARIES))]
    kinds += [standing == inventory.number_of(name) for name in STANDINGS]
    return PriorFeatures(by_lists, by_contexts, by_forms, by_review, by_yo, inventory.rare[rows], kinds)


def _by_yo(inventory: Inventory, settings: YoSettings) -> np.ndarray:
    """If a fifth of writers use ё, and a tenth of все and всё is written всё, then half of it is всё."""
    rows = inventory.homograph_rows
    with_e, with_yo = _frequencies(inventory.spellings[rows].to_list())
    share = (with_yo / settings.written + settings.smoothing) / (with_e + with_yo + 2 * settings.smoothing)
    share = np.minimum(share, settings.most_share)[:, None]
    has_yo = inventory.yo[rows]
    against_even_odds = np.where(has_yo, share + _LEAST_YO_SHARE, 1 - share) / 0.5
    return np.log(against_even_odds) * has_yo.any(axis=1, keepdims=True)


def _frequencies(spellings: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Each spelling's uses in a million words of wordfreq: as it is, and written with ё."""
    with_e, with_yo = defaultdict[str, float](float), defaultdict[str, float](float)
    for word, uses in word_frequencies().items():
        (with_yo if "ё" in word else with_e)[drop_yo(word)] += uses
    return np.array([with_e[word] for word in spellings]), np.array([with_yo[word] for word in spellings])


def _shares_by_contexts(
    inventory: Inventory, uses: Uses, first_shares: np.ndarray, settings: PriorSettings
) -> np.ndarray:
    """The shares under which a sample of each homograph's contexts is likeliest, by EM. It uses no labels."""
    by_case = np.where(inventory.name[uses.rows], np.array(settings.name_odds.by_case)[uses.cases, None], 0)
    scores = uses.by_sense + uses.by_tag + by_case
    shares = first_shares
    for _ in range(settings.rounds):
        counts = settings.first_share_uses * first_shares
        np.add.at(counts, uses.rows, softmax(scores + np.log(shares + _NEVER_ZERO)[uses.rows], axis=1))
        shares = counts / counts.sum(axis=1, keepdims=True)
    return shares


def sample_uses(evidence: Evidence, most: int, seed: int) -> Uses:
    """Up to `most` random uses of each homograph, in the order of the texts."""
    spellings = evidence.corpus.spellings
    places = np.flatnonzero((spellings > 0) & (spellings <= evidence.inventory.homographs))
    places = np.random.default_rng(seed).permutation(places)
    places = places[np.argsort(spellings[places], kind="stable")]
    rank_in_spelling = np.arange(len(places)) - np.searchsorted(spellings[places], spellings[places])
    return evidence.at(np.sort(places[rank_in_spelling < most]))
