"""List a pipeline's stages in the order that they run: what each comes after, and whether it is up to date.

This is `dvc dag` and `dvc status` on one screen.
"""

import argparse
from pathlib import Path
from typing import Any

import networkx as nx
from dvc.exceptions import DvcException
from dvc.repo import Repo
from tabulate import tabulate

from pipeline.core.errors import PipelineError, run


def overview(file: Path) -> list[tuple[str, str, str]]:
    """For each stage: its name, the stages just before it, and its state."""
    with Repo() as repo:
        graph = repo.index.graph  # Its edges lead from a stage to those that it needs.
        own = [stage for stage in graph if Path(stage.path) == file.resolve()]
        if not own:
            raise PipelineError(f"{file} is not one of the project's dvc.yaml files")
        needed = graph.subgraph({*own}.union(*(nx.descendants(graph, stage) for stage in own)))
        status = repo.status([stage.addressing for stage in needed])
    before, rows = nx.transitive_reduction(needed), []
    for stage in nx.lexicographical_topological_sort(needed.reverse(), key=list(graph).index):
        waits = any(earlier.addressing in status for earlier in nx.descendants(needed, stage))
        state = _state(stage, status.get(stage.addressing, [])) or ("may run again" if waits else "up to date")
        if stage in own:
            rows.append(
                (stage.name, ", ".join(sorted({earlier.name.split("@")[0] for earlier in before[stage]})), state)
            )
    return rows


def _state(stage: Any, changes: list[Any]) -> str:
    if not all(output.exists for output in stage.outs):
        return "not built"
    causes = [cause for change in changes for cause in _causes(change)]
    return f"stale: {causes[0]}" + (", …" if causes[1:] else "") if causes else ""


def _causes(change: str | dict[str, dict[str, Any]]) -> list[str]:
    """DVC gives "changed command", {"changed deps": {PATH: "modified"}}, or parameters in place of that word.

    Data that is missing is left out: the stage that makes it is "not built".
    """
    if isinstance(change, str):
        return [change]
    paths = {path: found for kind in change.values() for path, found in kind.items() if found != "deleted"}
    return [name for path, found in paths.items() for name in (found if isinstance(found, dict) else [path])]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.overview", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default="dvc.yaml", help="such as stages/slovene/dvc.yaml")
    try:
        print(tabulate(overview(parser.parse_args().file), ["Stage", "After", "State"], tablefmt="plain"))
    except DvcException as error:
        raise PipelineError(str(error)) from None


if __name__ == "__main__":
    run(main)
