"""The dictionaries that the corpus can be built from: a pinned file, the lexicon, a site, or the user's own."""
