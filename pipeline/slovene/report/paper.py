"""The paper's figures."""

from pipeline.slovene.letters import PROBLEMS

UNITS = [*PROBLEMS, "syllable", "word"]
TABLE_1 = dict(zip(PROBLEMS, (515_724, 484_614, 525_864, 369_889, 93_606, 28_161), strict=True))
FORMS, LEMMAS = 536_431, 20_000
TABLE_2 = {
    "basic": (8.48, 12.51, 7.48, 10.03, 9.56, 17.14, 9.77, 18.38),
    "tags": (7.79, 12.64, 7.05, 9.67, 9.18, 13.77, 9.25, 17.41),
    "from_end": (7.45, 11.87, 6.76, 9.14, 8.75, 14.73, 9.00, 16.94),
}
"""Errors in percent, for each unit."""
PLOTTED = ("AODE", "J48", "Bagging", "AdaBoostM1", "RandomCommittee")
"""The learners that its Figure 2 shows."""
