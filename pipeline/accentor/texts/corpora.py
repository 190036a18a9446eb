"""Reading the prose, the poems and the treebanks."""

import csv
from collections.abc import Iterator
from pathlib import Path

import conllu

from pipeline.core.files import read_json
from pipeline.sources.repository import repository_files
from udarenie.text.letters import WORD
from udarenie.text.notation import bare, normalise, unmarked

PROSE = ("lensky", "ruslit")
TREEBANKS = ("opencorpora", "ud-taiga", "ud-taiga-2.7", "ud-gsd", "ud-poetry")
TEST_EVERY = 5
"""Rifma's poems 0, 5, 10, … are for testing only."""


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def words_of(text: str) -> tuple[str, ...]:
    """The words by which two texts are compared: «Всё́-таки» has все and таки."""
    return tuple(WORD.findall(bare(normalise(text)).replace("-", " ")))


def books(source: str) -> Iterator[str]:
    """Editors mark only unusual stresses, which would make biased labels."""
    return (unmarked(read_text(path)) for path in repository_files(source))


def example_sentences() -> list[str]:
    rows = (row for path in repository_files("smartool") for row in csv.DictReader(read_text(path).splitlines()))
    return list(
        dict.fromkeys(filter(None, (unmarked(row["Target language example sentence"] or "").strip() for row in rows)))
    )


def poems(test: bool) -> list[str]:
    marked = [poem["accentuation_markup"] for poem in read_json(repository_files("rifma")[0])]
    return [poem for number, poem in enumerate(marked) if (number % TEST_EVERY == 0) == test]


def sentences(source: str) -> Iterator[conllu.TokenList]:
    as_written = dict.fromkeys(["id", "head", "deps", "misc"], lambda line, at: line[at])
    for path in repository_files(source):
        with path.open(encoding="utf-8") as file:
            yield from conllu.parse_incr(file, field_parsers=as_written)
