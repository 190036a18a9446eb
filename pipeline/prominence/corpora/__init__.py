"""Readers of words with their votes, and the labels that are derived from speech."""
