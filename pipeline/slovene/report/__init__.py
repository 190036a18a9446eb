"""The study's scores, page and pictures."""
