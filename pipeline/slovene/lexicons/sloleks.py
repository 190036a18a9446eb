"""Sloleks 3.0 XML, an entry at a time: the whole lexicon is 13 GB."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from pipeline.core.errors import PipelineError
from pipeline.slovene.lexicons.entries import Entry
from pipeline.slovene.tags import from_features

_PLACE = "formRepresentations/accentuationList[@type='dynamic']/accentuation/form"


def read_sloleks(path: Path, skipped: Counter[str]) -> Iterator[Entry]:
    """A file, or a folder of them. Only MANUAL entries were accented by people; `skipped` counts the others."""
    if not path.exists():
        raise PipelineError(f"source.lexicon names {path}, which does not exist")
    files = sorted(file for file in path.rglob("*") if file.suffix.lower() == ".xml") if path.is_dir() else [path]
    for file in files:
        for entry in _entries(file):
            if (status := entry.findtext("head/status", "").strip()) == "MANUAL":
                yield from _forms(entry)
            else:
                skipped[status] += 1


def _entries(file: Path) -> Iterator[etree._Element]:
    try:
        for _, entry in etree.iterparse(file, tag="entry", resolve_entities=False, remove_comments=True):
            yield entry
            entry.clear()
            while entry.getprevious() is not None:
                del entry.getparent()[0]
    except etree.XMLSyntaxError as error:
        raise PipelineError(f"{file} is not well-formed XML: {error.msg}") from None


def _forms(entry: etree._Element) -> Iterator[Entry]:
    lemma, category = (entry.findtext(place, "").strip() for place in ("head/headword/lemma", "head/grammar/category"))
    shared = _features(entry, "head/grammar")
    for form in entry.iterfind("body/wordFormList/wordForm"):
        tags = from_features(category, shared | _features(form, "grammarFeatureList"))
        common = Entry(lemma, lemma, form.findtext(".//orthography/form", ""), form.findtext("msd", "").strip(), tags)
        texts = [text for found in form.iterfind(_PLACE) if (text := (found.text or "").strip())]
        yield common._replace(text=texts[0]) if texts else common._replace(fault="no accent")
        yield from (common._replace(text=text, fault="a second variant") for text in texts[1:])


def _features(element: etree._Element, place: str) -> dict[str, str]:
    return {found.get("name"): (found.text or "").strip() for found in element.iterfind(f"{place}/grammarFeature")}
