"""Learning from labelled homographs how much each kind of evidence counts.

It is a conditional logit. Each labelled use is a group, and each analysis of the homograph is a row in it. The weights
start where the network, the metre and the estimated shares are simply trusted, and labels move them from there.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from pipeline.accentor.context.evidence import ABSENT, Evidence, Uses, match
from pipeline.accentor.context.features import PriorFeatures
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.logit import Block, by_category, fit_logit, one_hot
from pipeline.accentor.context.settings import PriorSettings
from udarenie.context.model import READINGS
from udarenie.context.window import CUES

_NEIGHBOURS = 2 * CUES
"""Each common word is numbered twice: as the word before, and as the word after."""
_MOST_SYLLABLES = 16


class Fitted(NamedTuple):
    """The terms of an analysis's score, as the library adds them up."""

    priors: np.ndarray
    """For each analysis of each homograph, its score before any context is seen."""
    sense_vectors: np.ndarray
    """For each analysis of each homograph, the vector that is matched with the context."""
    tag_weight: float
    metre_weight: float
    name_odds: np.ndarray
    """What a proper name gains in each letter case."""
    neighbour_odds: np.ndarray
    """What each coarse tag gains beside each common word. Plain text cannot show that две книги is singular."""

    def scores(self, inventory: Inventory, uses: Uses) -> np.ndarray:
        """For each use, the score of each analysis."""
        by_sense = match(self.sense_vectors[uses.rows], uses.context)
        by_tag_and_metre = self.tag_weight * uses.by_tag + self.metre_weight * uses.by_metre
        by_case = inventory.name[uses.rows] * self.name_odds[uses.cases, None]
        coarse_tags = inventory.coarse_tags[inventory.tag[uses.rows]]
        by_neighbours = self.neighbour_odds[uses.neighbours[..., None], coarse_tags[:, None]].sum(axis=1)
        return self.priors[uses.rows] + by_sense + by_tag_and_metre + by_case + by_neighbours


class _Candidates(NamedTuple):
    """The rows of the design matrix: every analysis of every labelled use."""

    use: np.ndarray
    homograph: np.ndarray
    slot: np.ndarray


def fit_priors(
    evidence: Evidence, features: PriorFeatures, uses: Uses, labels: np.ndarray, settings: PriorSettings
) -> Fitted:
    inventory = evidence.inventory
    use, slot = np.nonzero(inventory.tag[uses.rows])
    candidates = _Candidates(use, uses.rows[use], slot)
    prior_block = _prior_block(inventory, features, settings)
    vector_numbers = _number_own_vectors(inventory, uses, settings.vector_from_labels)
    mean_context = uses.context.mean(axis=0)

    analysis = np.ravel_multi_index((candidates.homograph, slot), vector_numbers.shape)
    blocks = {
        "scores": _score_block(uses, candidates, settings),
        "names": _name_block(inventory, uses, candidates, settings),
        "priors": prior_block._replace(columns=prior_block.columns[analysis]),
        "neighbours": _neighbour_block(inventory, uses, candidates, settings),
        "vectors": _vector_block(vector_numbers, uses.context - mean_context, candidates, settings),
    }
    weights = fit_logit(blocks, use, inventory.fits(uses.rows, labels)[use, slot], settings.iterations)

    sense_weight, tag_weight, metre_weight = weights["scores"]
    own_vectors = weights["vectors"].reshape(-1, len(mean_context)).astype(np.float32)[vector_numbers]
    # The vectors were fitted to centred contexts. The library does not centre them, so the priors make up for it.
    priors = (prior_block.columns @ weights["priors"]).reshape(vector_numbers.shape) - own_vectors @ mean_context
    priors[inventory.tag[inventory.homograph_rows] == 0] = ABSENT
    return Fitted(
        priors=priors,
        sense_vectors=np.float32(sense_weight) * evidence.sense_vectors + own_vectors,
        tag_weight=tag_weight,
        metre_weight=metre_weight,
        name_odds=weights["names"],
        neighbour_odds=weights["neighbours"].reshape(_NEIGHBOURS, -1),
    )


def _score_block(uses: Uses, candidates: _Candidates, settings: PriorSettings) -> Block:
    """How well the analysis's sense and tag fit the context, and its stress the metre."""
    scores = [score[candidates.use, candidates.slot] for score in (uses.by_sense, uses.by_tag, uses.by_metre)]
    return Block.of(np.column_stack(scores), start=1, penalty=settings.feature_penalty)


def _name_block(inventory: Inventory, uses: Uses, candidates: _Candidates, settings: PriorSettings) -> Block:
    """The word's letter case, if the analysis is a proper name. Treebanks say little of this, and often wrongly."""
    start = settings.name_odds.by_case
    is_name = inventory.name[candidates.homograph, candidates.slot, None]
    columns = np.eye(len(start))[uses.cases[candidates.use]] * is_name
    return Block.of(columns, start=start, penalty=settings.belief_penalty)


def _prior_block(inventory: Inventory, features: PriorFeatures, settings: PriorSettings) -> Block:
    """What does not depend on the use. It has a row for each slot of each homograph, labelled or not."""

    def columns(*grids: np.ndarray) -> np.ndarray:
        return np.column_stack([grid.ravel() for grid in grids]).astype(float)

    # Treebanks cannot tell apart the meanings that the list does, so their labels must not move that weight far.
    lists = Block.of(columns(features.by_lists), start=1, penalty=settings.belief_penalty)
    contexts = Block.of(columns(features.by_contexts), start=1, penalty=settings.feature_penalty)
    others = columns(features.by_forms, features.by_review, features.by_yo, features.rare, *features.kinds)
    biases = (Block.of(bias, penalty=settings.bias_penalty) for bias in _biases(inventory))
    return Block.join([lists, contexts, Block.of(others, penalty=settings.feature_penalty), *biases])


def _biases(inventory: Inventory) -> list[sparse.csr_array]:
    """Four ways of grouping the analyses, each with a column for every group."""
    rows = inventory.homograph_rows
    sense, tag, main = inventory.sense[rows], inventory.tag[rows], inventory.main[rows].astype(int)
    stressed_earliest = main == np.where(tag, main, np.inf).min(axis=1, keepdims=True)
    sense_with_stress = sense * _MOST_SYLLABLES + main
    tag_with_stress = tag * 2 + stressed_earliest
    groupings = [_reading_keys(inventory), sense_with_stress, sense, tag_with_stress]
    numbered = (np.unique(keys, return_inverse=True)[1].ravel() + 1 for keys in groupings)
    return [one_hot(groups, groups.max() + 1) for groups in numbered]


def _neighbour_block(inventory: Inventory, uses: Uses, candidates: _Candidates, settings: PriorSettings) -> Block:
    """A column for each pair of a common neighbour and a coarse tag, such as две before a genitive singular."""
    coarse_tags = inventory.coarse_tags
    tag_count, tags = coarse_tags.max() + 1, coarse_tags[inventory.tag[candidates.homograph, candidates.slot]]
    before, after = (
        one_hot(side * tag_count + tags, _NEIGHBOURS * tag_count) for side in uses.neighbours[candidates.use].T
    )
    return Block.of(before + after, penalty=settings.cue_penalty)


def _vector_block(
    vector_numbers: np.ndarray, context: np.ndarray, candidates: _Candidates, settings: PriorSettings
) -> Block:
    """The context, in the columns of the analysis's reading. Their weights are that reading's own vector."""
    numbers = vector_numbers[candidates.homograph, candidates.slot]
    columns = by_category(numbers, context[candidates.use], vector_numbers.max() + 1)
    return Block.of(columns, penalty=settings.vector_penalty)


def _number_own_vectors(inventory: Inventory, uses: Uses, least_labels: int) -> np.ndarray:
    """For each slot of each homograph, the number of its reading's own vector, or 0 if labels are too few."""
    readings = _reading_keys(inventory)
    often_labelled = np.bincount(uses.rows, minlength=len(readings)) >= least_labels
    return np.unique(readings * often_labelled[:, None], return_inverse=True)[1]


def _reading_keys(inventory: Inventory) -> np.ndarray:
    """For each slot of each homograph, a number that only the slots of the same reading share."""
    rows = inventory.homograph_rows
    return rows[:, None] * READINGS + inventory.reading[rows]
