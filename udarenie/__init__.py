"""Russian word stress: letters, syllables and stress notations."""
