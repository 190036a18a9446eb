"""The study of prominence: which words a reader will stress in a sentence, from its text alone."""
