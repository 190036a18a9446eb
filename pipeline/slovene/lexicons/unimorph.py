"""UniMorph's Slovene. It lists comparatives and superlatives as lemmas of their own, with no tag for the degree."""

import re
import unicodedata
from collections.abc import Iterator

from pipeline.slovene.lexicons.entries import Entry
from pipeline.slovene.tags import from_unimorph

_IRREGULAR = {
    "boljši": "dober",
    "večji": "velik",
    "manjši": "majhen",
    "daljši": "dalek",
    "lažji": "lahek",
    "mečji": "mehek",
}
_STEMS = [
    *(("i?$", ""), ("e(?=.$)", ""), ("[eo]k$", "")),
    *(("[dt](ek)?$", "j"), ("d$", ""), ("g$", "z"), ("h$", "s"), ("(?<=b)ok$", "l")),
]
"""From a positive to what may stand before -ejši, -ši or -ji: star, pozn, viš, mlaj, tr, draž, gluš, globl."""
_DEGREE = re.compile("(?:ejsi|si|ji)$")


def read_unimorph(text: str) -> Iterator[Entry]:
    rows = [line.split("\t") for line in text.splitlines() if line]
    degrees = link_degrees({lemma for lemma, _, tag in rows if tag.startswith("ADJ")})
    for lemma, form, tag in rows:
        group, tags = lemma, from_unimorph(tag)
        if tags.pos == "adjective":
            group, degree = degrees[lemma]
            tags = tags._replace(degree=degree)
        yield Entry(lemma, group, form, tag, tags)


def link_degrees(lemmas: set[str]) -> dict[str, tuple[str, str]]:
    """For each adjective, its positive if that is listed (or else its comparative), and its own degree."""
    comparatives = {lemma.removeprefix("naj") for lemma in lemmas if lemma.endswith("ši") or f"naj{lemma}" in lemmas}
    positives = sorted(lemma for lemma in lemmas if lemma.removeprefix("naj") not in comparatives)
    stems = {re.sub(old, new, _bare(lemma), count=1): lemma for old, new in reversed(_STEMS) for lemma in positives}
    found = {lemma: (lemma, "positive") for lemma in positives}
    for lemma in comparatives:
        group = _IRREGULAR.get(lemma) or stems.get(_DEGREE.sub("", _bare(lemma)), lemma)
        found |= {lemma: (group, "comparative"), f"naj{lemma}": (group, "superlative")}
    return found


def _bare(lemma: str) -> str:
    return unicodedata.normalize("NFD", lemma).encode("ascii", "ignore").decode()
