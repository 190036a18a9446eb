"""The open lexicon: three dictionaries read into one form, and set against each other."""
