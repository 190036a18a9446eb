"""The texts that the context model learns from, and the labels that they give away."""
