"""The paper's networks: their layers, training and storage, and running them in NumPy."""
