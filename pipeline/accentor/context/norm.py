"""The norm wins over its variants, whatever the texts say. Only the metre can turn that round."""

import numpy as np

from pipeline.accentor.context.inventory import Inventory
from pipeline.accentor.context.priors import Fitted
from pipeline.accentor.context.settings import PriorSettings
from pipeline.lexicon.tables import STANDINGS, USUAL


def prefer_norm(fitted: Fitted, inventory: Inventory, settings: PriorSettings) -> Fitted:
    """An unusual analysis gets the vector of the usual one with its sense and tag, and a prior that is well below."""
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
