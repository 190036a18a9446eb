"""The stages that try the network over letters on the paper's words and splits."""
