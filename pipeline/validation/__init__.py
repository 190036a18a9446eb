"""Cross-validation, as the two smaller studies share it: folds, and intervals."""
