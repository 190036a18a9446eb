"""Wiktionary's tables of forms, as two pickles of plain dictionaries and lists."""

import io
import pickle
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NoReturn

import polars as pl

from pipeline.core.errors import PipelineError
from pipeline.lexicon.readers.rows import as_frame
from pipeline.lexicon.readers.tags import parse_meanings, translate
from pipeline.lexicon.tables import LEMMA_PATTERN
from udarenie.text.notation import ACUTE

_MEANINGS = parse_meanings("""
    NOUN:NOUN PNOUN:PROPN ADJ:ADJ VERB:VERB ADV:ADV PRON:PRON DET:DET NUM:NUM ADP:ADP CCONJ:CCONJ PARTICLE:PART
    INTJ:INTJ animate:Animacy=Anim inanimate:Animacy=Inan perfective:Aspect=Perf imperfective:Aspect=Imp
    nominative:Case=Nom genitive:Case=Gen partitive:Case=Par dative:Case=Dat accusative:Case=Acc instrumental:Case=Ins
    prepositional:Case=Loc locative:Case=Loc|Variant=Second vocative:Case=Voc paucal:Variant=Count
    comparative:Degree=Cmp superlative:Degree=Sup short-form:Variant=Short
    masculine:Gender=Masc feminine:Gender=Fem neuter:Gender=Neut singular:Number=Sing plural:Number=Plur
    first-person:Person=1 second-person:Person=2 third-person:Person=3 present:Tense=Pres past:Tense=Past
    future:Tense=Fut imperative:Mood=Imp infinitive:VerbForm=Inf participle:VerbForm=Part adverbial:VerbForm=Conv
    passive:Voice=Pass archaic:Style=Arch obsolete:Style=Arch poetic:Style=Arch uncommon:Style=Rare rare:Style=Rare
    colloquial:Style=Coll informal:Style=Coll nonstandard:Style=Coll
""")
_RELATIVES = {
    "adjective",
    "adverb",
    "diminutive",
    "augmentative",
    "pejorative",
    "abstract-noun",
    "noun-from-verb",
    "personal",
}
"""Tags of other words that a page lists. Each personal pronoun's page has the table of them all."""
_HEADWORDS = {"canonical", "perfective", "imperfective", "masculine", "feminine", "lowercase", "uppercase"}
"""Tags that, alone, name the page itself or a partner: a verb's in aspect, or a noun's in gender (друг, подруга)."""
_ONE_WORD = re.compile(LEMMA_PATTERN).match
_DECLINED = {"NOUN", "ADJ", "PRON", "DET", "NUM"}
_VERBAL = {"present", "past", "future", "imperative", "infinitive", "participle"}


class _PlainUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise PipelineError(f"Wiktionary's file would run {module}.{name}, and should hold only data")


def read_wiktionary(forms: bytes, lemmas: bytes) -> pl.DataFrame:
    parts = {lemma: tuple(found["pos"]) for lemma, found in _load(lemmas).items()}
    entries = [entry for entries in _load(forms).values() for entry in entries]
    return as_frame(list(_rows(entries, parts)))


def _load(data: bytes) -> Any:
    return _PlainUnpickler(io.BytesIO(data)).load()


def _rows(entries: list[dict[str, Any]], parts: dict[str, tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
    """A participle is declined on a page of its own, and most forms have a page too. Both are joined to their lemma."""
    participles = (entry for entry in entries if " participle" in entry["form_tags"] and _is_form(entry))
    verbs = {entry["word_form"]: entry["lemma"] for entry in participles}
    forms = [(_marked(entry), entry) for entry in entries]
    tabled = {form: entry for form, entry in forms if _is_form(entry) and "dated" not in entry["form_tags"]}
    for form, entry in forms:
        if not _is_form(entry) and "dated" not in entry["form_tags"]:
            entry = tabled.get(form) or {"lemma": entry["word_form"], "form_tags": ""}
        lemma, tags = entry["lemma"], entry["form_tags"]
        if lemma in verbs and "VERB" in parts.get(lemma, ["VERB"]):
            lemma, tags = verbs[lemma], f"{tags} participle"
        fault = "a dated spelling" if "dated" in tags else ""
        yield lemma, form, *_analyse(tags, parts.get(lemma, ()), lemma[:1].isupper()), fault


def _marked(entry: dict[str, Any]) -> str:
    form = entry["word_form"]
    for at in entry["stress_pos"]:  # Each place counts the marks before it.
        form = form[: at + 1] + ACUTE + form[at + 1 :]
    return form


def _is_form(entry: dict[str, Any]) -> bool:
    """Whether it is a form of its page's word. The page of a phrase or of an old spelling only refers to others."""
    return not _is_own_lemma(entry["form_tags"]) and bool(_ONE_WORD(entry["lemma"].lower()))


@cache
def _is_own_lemma(tags: str) -> bool:
    return tags in _HEADWORDS or not _RELATIVES.isdisjoint(tags.split())


@cache
def _analyse(text: str, parts: tuple[str, ...], capital: bool) -> tuple[str, str]:
    """A page lists its parts of speech, and a form does not say which of them it belongs to."""
    tags = text.split()
    if not _VERBAL.isdisjoint(tags):
        parts = ("VERB",)
    elif capital:
        parts = ("PNOUN",)
    elif tags:
        parts = tuple(part for part in parts if part in _DECLINED)[:1]
    upos, feats = translate([*parts * (len(parts) == 1), *tags], _MEANINGS)
    return upos, feats if tags else ""
