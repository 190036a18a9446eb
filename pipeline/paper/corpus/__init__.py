"""From a dictionary's forms to classified words and their syllables."""
