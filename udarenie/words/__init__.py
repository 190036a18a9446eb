"""What is known of a word by itself: the lexicon, the user's dictionary, and the order they are asked in."""
