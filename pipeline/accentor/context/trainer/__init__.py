"""Training the context network. An edit here retrains it, so these files take plain arrays and not the library."""
