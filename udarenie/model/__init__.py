"""The released model, and reading any model's folder."""
