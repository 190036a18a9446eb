"""A module of Great Expectations suites for each stage's tables."""
