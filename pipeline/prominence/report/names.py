"""What the page calls things."""

from pipeline.prominence.terms import AVERAGE, BASELINE, BOOSTER

METHODS = {
    BASELINE: "Bag of words",
    "bayes": "Naive Bayes",
    "entropy": "Maximum entropy",
    "crf": "CRF",
    AVERAGE: "Their average",
    BOOSTER: "Booster",
}
GROUPS = {
    "word": "the word",
    "neighbours": "neighbours",
    "pos": "parts of speech",
    "class": "its class",
    "neighbours_classes": "neighbours' classes",
    "order": "word order",
    "linked_classes": "head's and dependents' classes",
}
