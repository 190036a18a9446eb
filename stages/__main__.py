"""`python -m stages NAME [ARGUMENT]` runs one stage."""

import gc
import importlib
import sys

from pipeline.core.errors import run

name, *arguments = sys.argv[1:] or sys.exit(__doc__)
gc.disable()  # The big libraries leave no garbage, and looking for it makes them load and exit a third slower.
try:
    stage = importlib.import_module(f"stages.{name}")
except ModuleNotFoundError as error:
    sys.exit(f"error: {sys.executable} has no module {error.name}: run `make setup`, then `. .venv/bin/activate`")
gc.freeze()
gc.enable()
run(lambda: stage.main(*arguments))
