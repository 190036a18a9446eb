"""The project's own lists in data/reviewed. Each file's header describes its lines."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polars as pl

from pipeline.core.errors import PipelineError
from pipeline.lexicon.readers.declension import Form, decline
from pipeline.lexicon.readers.rows import Row, as_frame
from pipeline.lexicon.tables import STANDINGS
from pipeline.sources.morphology import lemmatise
from udarenie.text.letters import count_vowels, drop_yo
from udarenie.text.notation import ACUTE, Notation, Reading, read_word, strip_marks, write_word

FOLDER = Path("data/reviewed")
_KINDS = {
    "sur": ("PROPN", "NameType=Sur"),
    "giv": ("PROPN", "NameType=Giv"),
    "geo": ("PROPN", "NameType=Geo"),
    "name": ("PROPN", ""),
    "abbr": ("PROPN", "Abbr=Yes"),
    "noun": ("NOUN", ""),
    "adj": ("ADJ", ""),
    "verb": ("VERB", ""),
    "other": ("X", ""),
}
_UNDECLINED = "0"


class Review(NamedTuple):
    spelling: str
    word: str
    main: int
    name: bool
    standing: str
    percent: int


def read_reviewed(folder: Path = FOLDER) -> pl.DataFrame:
    """Every form of the names and words, and every reading of the homographs, but for the slips."""
    rows = [row for name in ("names.txt", "words.txt") for line in _lines(folder / name) for row in _entries(*line)]
    slips = set()
    for _, word, main, name, standing, _ in _reviews(folder):
        rows.append(
            Row(word if name else lemmatise(word), marked := write_word(word, Reading(main)), "PROPN" if name else "X")
        )
        if standing == "slip":
            slips.add((marked, name))
    return as_frame([row for row in rows if (row.marked, row.upos == "PROPN") not in slips])


def read_reviews(folder: Path = FOLDER) -> pl.DataFrame:
    types = [pl.String, pl.String, pl.Int8, pl.Boolean, pl.String, pl.Int8]
    return pl.DataFrame(list(_reviews(folder)), dict(zip(Review._fields, types, strict=True)), orient="row")


def read_twice(folder: Path = FOLDER) -> pl.DataFrame:
    """The sample that was labelled twice: each line's kind, and its two answers."""
    return pl.DataFrame(
        [line.split() for line, _ in _lines(folder / "twice.txt")], ["kind", "first", "second"], orient="row"
    )


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is no comment, and where it is."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield line, f"{path.as_posix()}, line {number}"


def _entries(line: str, place: str) -> Iterator[Row]:
    for number, entry in enumerate(line.lower().split(";")):
        try:
            headword, kind, *others = entry.split()
            upos, of_kind = _KINDS[kind]
            forms = _forms(_marked(headword), kind, others)
        except (ValueError, KeyError):
            raise PipelineError(f"{place}: {entry.strip()!r} is not a marked word and its kind") from None
        for marked, feats in forms:
            tags = filter(None, [*feats.split("|"), of_kind, "Style=Rare" * (number > 0)])
            yield Row(strip_marks(headword), marked, upos, "|".join(sorted(tags, key=str.lower)))


def _forms(headword: str, kind: str, others: list[str]) -> list[Form]:
    if kind in ("verb", "other") or others == [_UNDECLINED]:
        return [Form(form, "") for form in [headword, *(_marked(it) for it in others if it != _UNDECLINED)]]
    return decline(headword, _marked(others[0]) if others else "", kind) or [Form(headword, "")]


def _marked(typed: str) -> str:
    """With U+0301 even where ё or a single vowel shows the stress, and only on the last part of a compound."""
    word, main = _read(typed)
    return write_word(word, Reading(main))


def _read(typed: str) -> tuple[str, int]:
    word, readings = read_word(re.sub(f"{ACUTE}(?=.*-.*[{ACUTE}ё])", "", typed), Notation())
    (reading,) = readings or [Reading(1)] * (count_vowels(word) == 1)
    return word, reading.main


def _reviews(folder: Path) -> Iterator[Review]:
    for line, place in _lines(folder / "homographs.txt"):
        for entry in line.split(","):
            try:
                marked, standing, percent = entry.split()
                word, main = _read(marked.lower())
                yield Review(
                    drop_yo(word), word, main, marked[0].isupper(), STANDINGS[STANDINGS.index(standing)], int(percent)
                )
            except ValueError:
                raise PipelineError(
                    f"{place}: {entry.strip()!r} is not a reading, its standing and a percent"
                ) from None
