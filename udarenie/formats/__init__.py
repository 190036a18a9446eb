"""Documents and tables. `known.py` lists them all."""
