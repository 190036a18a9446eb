"""Bartenyev's paper: from a dictionary to his 32 networks and his estimates."""
