"""Stress for words that no dictionary has, from their letters."""
