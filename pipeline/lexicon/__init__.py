"""The open lexicon: six sources read into one form, and set against each other."""
