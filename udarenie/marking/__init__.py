"""The method that joins the lexicon, the guesser and the context model, and what it tells of each word."""
