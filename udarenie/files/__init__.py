"""Files of any format: which is which, where each result goes, and who does the work."""
