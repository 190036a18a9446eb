"""The paper's networks: their layers, training, storage, and the marking algorithm over them."""
