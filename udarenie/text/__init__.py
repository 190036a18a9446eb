"""From bytes to words, and back: decoding, cutting, tokens, spellings and marks."""
