"""Which of the project's files a module needs, found without running it."""

import ast
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
PLUMBING = {
    "pipeline/training/workers.py",
    "pipeline/training/watching.py",
    "udarenie/errors.py",
    "udarenie/files/writing.py",
}
"""Where work is done, how it is shown, how it fails and how a file is put in place change no result."""


@cache
def imported_by(path):
    """The project's files that a file imports, at its top or inside a function."""
    names = []
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    files = ("udarenie/__init__.py" if name == "udarenie" else f"{name.replace('.', '/')}.py" for name in names)
    return {file for file in files if (ROOT / file).is_file()}


def needed_by(*paths):
    found, queue = set(), list(paths)
    while queue:
        if (path := queue.pop()) not in found and path not in PLUMBING:
            found.add(path)
            queue += imported_by(path)
    return found


def stage_file(command):
    """For `python -m stages NAME [ARGUMENT …]`."""
    return f"stages/{command.split()[3].replace('.', '/')}.py"


def needed_by_command(command):
    name, *arguments = command.split()[3:]
    suites = [f"pipeline/{arguments[0].replace('.', '/')}.py"] if name == "check" else []
    return needed_by(stage_file(command), *suites)
