"""What Bartenyev (2021) reports. Rows are by syllable count."""

import numpy as np
import pandas as pd

_KINDS = ["initial", "one_stress", "two_stress"]

CORPUS = {"forms": 2_381_715, "readings": 1_401_759, "C0": 15_036, "C1": 1_323_899, "C2": 45_651, "C3": 286}
COVERAGE = 0.7012
TABLE_5 = {"full": {"C1": 0.9734, "C2": 0.9928}, "form": {"C1": 0.8863, "C2": 0.9361}}
ESTIMATES = {"C1": 0.9474, "C2": 0.9759}

FIGURE_4 = np.array([0.4533, 0.3177, 0.1379, 0.0656, 0.0203, 0.0039, 0.0009, 0.0002, 0.0001, 0, 0])
"""The paper only draws its weights. These are its formula (1) on its frequency list, from 2 syllables up."""

TABLE_2 = pd.DataFrame(
    {
        "initial": [3589, 64703, 262631, 404185, 336803, 187117, 84492, 30964, 7968, 1661, 376, 97],
        "one_stress": [3515, 61611, 256333, 394888, 324692, 173701, 74749, 26094, 6535, 1385, 307, 89],
        "two_stress": [0, 88, 1306, 4519, 10571, 12899, 9638, 4844, 1433, 276, 69, 8],
    },
    index=range(1, 13),
)
"""Words in each group."""

TABLE_3 = pd.DataFrame(
    {
        "initial": [3672, 10274, 9603, 7393, 5127, 3399, 2211, 1345, 688, 306, 152, 54],
        "one_stress": [3515, 10110, 9433, 7117, 4826, 3108, 1948, 1138, 546, 232, 120, 46],
        "two_stress": [0, 145, 989, 1666, 1834, 1550, 1174, 775, 419, 201, 83, 19],
    },
    index=range(1, 13),
)
"""Syllables in each group's vocabulary."""

TABLE_4 = (
    pd.DataFrame(
        [
            [99.04, 98.29, np.nan, 94.41, 86.40, np.nan],
            [99.44, 97.52, 100, 98.72, 94.30, 92.37],
            [99.50, 97.86, 100, 99.14, 96.44, 95.35],
            [99.55, 98.70, 100, 99.26, 97.79, 97.35],
            [99.61, 99.51, 100, 99.22, 98.95, 97.75],
            [99.99, 99.68, 100, 99.04, 99.06, 97.92],
            [100, 100, 100, 99.00, 99.31, 97.31],
            [100, 100, 100, 98.49, 98.78, 93.05],
            [100, 100, 100, 100, 100, 89.28],
            [100, 100, 100, 100, 100, 100],
            [100, 100, 100, 100, 100, 100],
        ],
        index=range(2, 13),
        columns=pd.MultiIndex.from_product([["full", "form"], _KINDS]),
    )
    / 100
)
"""Accuracy by run and task. The paper does not say how it splits; its figures fit a split by form."""
