"""The paper's figures. Those of models are in the order of `METHODS`."""

from pipeline.prominence.terms import AVERAGE, BASELINE, CLASSIFIERS

METHODS = (BASELINE, *CLASSIFIERS, AVERAGE)
TABLE_1 = {
    "negation": 0.42,
    "quantifiers": 0.42,
    "particles": 0.45,
    "degree": 0.57,
    "iteratives": 0.57,
    "evaluative": 0.58,
    "intensifiers": 0.60,
    "time": 0.61,
    "questions": 0.65,
}
TABLE_2 = dict(enumerate((2222, 805, 420, 206, 102, 62, 32, 5), 1))
TABLE_3 = {"recall": (0.22, 0.65, 0.38, 0.39), "precision": (0.53, 0.43, 0.52, 0.59), "F1": (0.31, 0.52, 0.44, 0.47)}
TABLE_4 = {
    "bayes": ("pos word class", "neighbours_classes neighbours order linked_classes"),
    "entropy": ("word neighbours pos neighbours_classes class order", "linked_classes"),
    "crf": ("word neighbours pos class neighbours_classes order", "linked_classes"),
}
"""The groups in the best set, and the rest."""
TABLE_5 = {"recall": (0.24, 0.66, 0.42, 0.39), "precision": (0.32, 0.27, 0.41, 0.40), "F1": (0.27, 0.39, 0.41, 0.39)}
TABLE_6 = {1: (1748, 12.8), 2: (647, 4.7), 3: (347, 2.5)}
TABLE_7 = {
    "1": (1094, "8 ± 5", 0.22, 0.50, 0.50, 0.52, 0.52),
    "2": (470, "11 ± 6", 0.30, 0.59, 0.57, 0.60, 0.60),
    "3": (133, "14 ± 6", 0.33, 0.72, 0.66, 0.60, 0.70),
    "4": (52, "18 ± 6", 0.32, 0.65, 0.67, 0.65, 0.65),
    "5": (17, "18 ± 5", 0.36, 0.88, 0.76, 0.74, 0.82),
    "Mean of its rows": ("", "", 0.30, 0.67, 0.63, 0.62, 0.66),
}
"""Sentences, their length, and the share that is right. Here the baseline is a word taken by chance."""
TABLE_8 = {1: (0.30, 0.30, 0.31), 2: (0.41, 0.39, 0.40), 3: (0.55, 0.51, 0.55)}
"""For the three classifiers."""
