"""Which of the project's files a module needs, found without running it."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent


def imported_by(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def needed_by(*paths):
    found, queue = set(), list(paths)
    while queue:
        if (path := queue.pop()) not in found and (ROOT / path).is_file():
            found.add(path)
            queue += [name.replace(".", "/") + ".py" for name in imported_by(path)]
    return found


def needed_by_command(command):
    """For `python -m stages NAME [ARGUMENT]`."""
    name, *arguments = command.split()[3:]
    suites = [f"pipeline/checks/{arguments[0]}.py"] if name == "check" else []
    return needed_by(f"stages/{name.replace('.', '/')}.py", *suites)
