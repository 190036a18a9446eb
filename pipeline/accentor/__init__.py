"""Building the model that the library ships."""
