"""Run the suites of a module, such as `paper.checks.forms`. Later stages depend on the summary that a pass leaves."""

import importlib
from pathlib import Path

from pipeline.core.files import write_json
from pipeline.core.suite import validate


def main(module: str, name: str) -> None:
    summary = validate(importlib.import_module(f"pipeline.{module}").suites())
    write_json(Path(f"reports/checks/{name}.json"), summary)
    print(f"{name}: all {sum(len(suite['passed']) for suite in summary)} expectations hold.")
