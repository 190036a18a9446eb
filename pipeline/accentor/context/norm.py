"""Holding the fitted model to the lexicon's review, whatever the texts and their labels say."""

import numpy as np
from scipy.special import logit, softmax

from pipeline.accentor.context.evidence import Uses
from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.priors import Fitted
from pipeline.accentor.context.settings import PriorSettings
from pipeline.lexicon.tables import STANDINGS, USUAL
from udarenie.context.codes import CAPITAL

_LEAST_SHARE = 1e-4
_FAINT_NAME = 0.01
_ROUNDS = 6


def hold_to_review(fitted: Fitted, inventory: Inventory, sample: Uses, settings: PriorSettings) -> Fitted:
    return _prefer_norm(_limit_rare_readings(fitted, inventory, sample, settings), inventory, settings)


def _limit_rare_readings(fitted: Fitted, inventory: Inventory, sample: Uses, settings: PriorSettings) -> Fitted:
    """Lower the prior of a reading that a sample of uses gets far more often than the review says, such as судя́.

    A name is counted only where no capital shows it to be one. If it is very rare (Е́е beside её), it may not win there.
    """
    rows, scores = inventory.homograph_rows, fitted.scores(inventory, sample)
    reviewed = inventory.by_reading(rows, inventory.share[rows]).clip(_LEAST_SHARE, 1 - _LEAST_SHARE)
    most = np.where((inventory.standing[rows] > 0) & (reviewed < 0.5), logit(reviewed) + settings.review_slack, np.inf)
    most[inventory.name[rows] & (inventory.standing[rows] > 0) & (reviewed < _FAINT_NAME)] = logit(_LEAST_SHARE)
    counted = ~(inventory.name[sample.rows] & (sample.cases == CAPITAL)[:, None])
    uses, change = np.bincount(sample.rows, minlength=len(rows))[:, None], np.zeros_like(fitted.priors)
    for _ in range(_ROUNDS):
        chosen = np.zeros_like(change)
        np.add.at(chosen, sample.rows, softmax(scores + change[sample.rows], axis=1) * counted)
        share = (inventory.by_reading(rows, chosen) + reviewed) / (uses + 1)
        change = np.maximum(change - np.maximum(logit(share) - most, 0), -settings.most_correction)
    return fitted._replace(priors=fitted.priors + change)


def _prefer_norm(fitted: Fitted, inventory: Inventory, settings: PriorSettings) -> Fitted:
    """An unusual analysis gets the vector of the usual one with its sense and tag, and a prior that is well below.

    So the norm always wins over its variants, unless a metre turns that round.
    """
    rows = inventory.homograph_rows
    standing, sense, tag = inventory.standing[rows], inventory.sense[rows], inventory.tag[rows]
    is_unusual, is_usual = standing > inventory.number_of(USUAL), standing == inventory.number_of(USUAL)
    alike = (sense[:, :, None] == sense[:, None]) & (tag[:, :, None] == tag[:, None]) & is_usual[:, None]
    row, slot = np.nonzero(is_unusual & alike.any(axis=2))
    usual = np.where(alike[row, slot], fitted.priors[row], -np.inf).argmax(axis=1)

    by_standing = {inventory.number_of(name): getattr(settings.norm_odds, name) for name in STANDINGS[1:]}
    priors, vectors = fitted.priors.copy(), fitted.sense_vectors.copy()
    priors[row, slot] = priors[row, usual] + [by_standing[each] for each in standing[row, slot]]
    vectors[row, slot] = vectors[row, usual]
    return fitted._replace(priors=priors, sense_vectors=vectors)
