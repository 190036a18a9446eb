"""Writing a study's page and its pictures."""

from collections.abc import Mapping
from pathlib import Path
from string import Template

from matplotlib.figure import Figure

from pipeline.core.files import atomic, write_text


def write_figure(path: Path, figure: Figure) -> None:
    with atomic(path) as draft:
        figure.savefig(draft, format="png", dpi=110)


def write_page(path: Path, template: Path, parts: Mapping[str, object]) -> None:
    write_text(path, Template(template.read_text(encoding="utf-8")).substitute(parts))
