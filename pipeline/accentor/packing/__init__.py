"""Packing the open lexicon for the library."""
