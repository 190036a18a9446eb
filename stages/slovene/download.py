"""Fetch UniMorph's Slovene, and MULTEXT-East's table of tags."""

from pipeline.core.files import write_text
from pipeline.slovene.tables import MULTEXT, UNIMORPH
from pipeline.sources.repository import repository_files


def main() -> None:
    for source, target in {"unimorph-slv": UNIMORPH, "multext-east": MULTEXT}.items():
        (file,) = repository_files(source)
        write_text(target, file.read_text(encoding="utf-8"))
