"""Paradigm files: a line `lemma#form,form,…` for each lemma."""

import re
from collections.abc import Iterator

from pipeline.sources.entries import Dictionary, Entry, spread
from udarenie.text.notation import detect_notation, normalise

_BETWEEN_FORMS = re.compile("[,;\t]")


def read_paradigms(lines: list[str]) -> Dictionary:
    return Dictionary(_entries(lines), len(lines), detect_notation("\n".join(spread(lines))))


def _entries(lines: list[str]) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        lemma, separator, forms = normalise(line).replace('"', "").partition("#")
        if separator and lemma.strip():
            yield Entry(number, lemma.strip(), [form.strip() for form in _BETWEEN_FORMS.split(forms)])
        elif line.strip():
            yield Entry(number, "", [line.strip()], "not a line of the form lemma#forms")
