"""Offer the lexicon as a dictionary. The paper's pipeline depends on this file only if `source.kind` is lexicon."""

from pathlib import Path

from pipeline.core.files import sha256, write_text
from pipeline.lexicon.tables import LEXICON


def main() -> None:
    write_text(Path("data/dictionaries/lexicon"), f"{sha256(LEXICON.path)}  {LEXICON.path.as_posix()}\n")
