"""The guesser that ships: its words, its rounding and calibration, and its scores."""
