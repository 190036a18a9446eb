"""Readers of accented forms with their tags."""
