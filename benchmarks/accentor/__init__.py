"""The library beside Silero Stress, in one run: `python -m benchmarks.accentor`."""
