"""The build logic: plain functions over tables, in sub-packages by subject."""
