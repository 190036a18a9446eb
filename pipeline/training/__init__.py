"""What all training stands on: Keras, the training step, and running jobs side by side."""
