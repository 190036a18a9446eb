"""Paradigm files: a line `lemma#form,form,…` for each lemma."""

import re
from collections.abc import Iterator

from pipeline.sources.entries import Dictionary, Entry, Normaliser, spread
from udarenie.text.notation import detect_notation, normalise

_BETWEEN_FORMS = re.compile("[,;\t]")


def read_paradigms(lines: list[str], normaliser: Normaliser = normalise) -> Dictionary:
    return Dictionary(_entries(lines, normaliser), len(lines), detect_notation(normaliser("\n".join(spread(lines)))))


def _entries(lines: list[str], normaliser: Normaliser) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        lemma, separator, text = line.replace('"', "").partition("#")
        if separator and lemma.strip():
            written = list(map(str.strip, _BETWEEN_FORMS.split(text)))
            # One call for a whole line is several times faster than one for each form, and most lines need none.
            forms = written if normaliser(text) == text else [normaliser(form).strip() for form in written]
            yield Entry(number, normalise(lemma).strip(), forms, written=written)
        elif line.strip():
            yield Entry(number, "", [line.strip()], "not a line of the form lemma#forms")
