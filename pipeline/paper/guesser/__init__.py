"""The network over letters on the paper's task, in place of its 32 networks."""
