"""The stronger model, which the command uses."""
