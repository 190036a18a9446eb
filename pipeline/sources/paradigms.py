"""Paradigm files: a line `lemma#form,form,…` for each lemma."""

from collections.abc import Iterator

from pipeline.sources.entries import Dictionary, Entry, spread
from udarenie.notation import detect_notation, normalise


def read_paradigms(lines: list[str]) -> Dictionary:
    return Dictionary(_entries(lines), len(lines), detect_notation("\n".join(spread(lines))))


def _entries(lines: list[str]) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        lemma, separator, forms = normalise(line).partition("#")
        if separator and lemma.strip():
            yield Entry(number, lemma.strip(), [form.strip() for form in forms.replace(";", ",").split(",")])
        elif line.strip():
            yield Entry(number, "", [line.strip()], "not a line of the form lemma#forms")
