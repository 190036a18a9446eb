"""One column of a table that may not fit in memory."""
