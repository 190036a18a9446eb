"""Balamoote's and festvox's lists. They give stressed forms with no lemmas or tags, so the lemmas are guessed."""

import gzip
import re
from collections.abc import Iterable, Mapping

import polars as pl

from pipeline.lexicon.readers.rows import Row, as_frame
from pipeline.sources.morphology import lemmatise
from udarenie.text.letters import drop_yo, vowel_places
from udarenie.text.notation import ACUTE, GRAVE, strip_marks
from udarenie.words.stems import find_stem

_NAMES = "namebase.gz"
_BEFORE_ANOTHER_MARK = re.compile("'(?=[^-]*')")
_FESTVOX_NAME = re.compile(r'\("([^"]+)" (?:name|sname|surname) \((\d+)\)( fix_yo)?')


def read_balamoote(files: Mapping[str, bytes]) -> pl.DataFrame:
    """Each file has lines such as `_клинтона=кли'нтона`. Those of one are names."""
    rows = []
    for name, packed in files.items():
        lines = gzip.decompress(packed).decode().splitlines()
        forms = [_BEFORE_ANOTHER_MARK.sub(GRAVE, line.partition("=")[2]).replace("'", ACUTE) for line in lines]
        rows += _names(forms) if name == _NAMES else [Row(lemmatise(strip_marks(form)), form) for form in forms]
    return as_frame(rows)


def read_festvox(dictionary: bytes) -> pl.DataFrame:
    """Only its names, from lines such as `("аксенов" surname (2) fix_yo)`. The dictionaries have its other words."""
    found = _FESTVOX_NAME.findall(dictionary.decode())
    return as_frame(_names([_marked(word, int(syllable), bool(dots)) for word, syllable, dots in found]))


def _marked(word: str, syllable: int, dots: bool) -> str:
    vowels = vowel_places(word)
    if not 1 <= syllable <= len(vowels):
        return word
    at = vowels[syllable - 1]
    return word[:at] + ("ё" if dots and word[at] == "е" else word[at]) + ACUTE + word[at + 1 :]


def _names(forms: list[str]) -> list[Row]:
    words = list(map(strip_marks, forms))
    listed = {drop_yo(word): word for word in words}
    return [Row(_nominative(word, listed), form, "PROPN") for word, form in zip(words, forms, strict=True)]


def _nominative(word: str, listed: Mapping[str, str]) -> str:
    """The first form of the name's stem that the list has."""
    stem = find_stem(drop_yo(word))
    forms: Iterable[str] = stem.forms() if stem else ()
    return next((listed[form] for form in forms if form in listed), word)
