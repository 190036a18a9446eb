"""Marking the text inside markup. A parser says where the text is, and marks are spliced into the source itself."""
