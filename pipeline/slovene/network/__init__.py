"""The network over letters."""
