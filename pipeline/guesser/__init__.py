"""The guesser: one network over letters. It is compared with the paper's networks, and exported for the library."""
