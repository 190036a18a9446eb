"""The paper's seven morphological attributes, from UniMorph's tags and from MULTEXT-East's."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

ABSENT = "/"
VALUES = {
    "pos": "noun verb adjective adverb pronoun numeral preposition conjunction particle interjection "
    "abbreviation residual",
    "gender": "masculine feminine neuter",
    "case": "nominative genitive dative accusative locative instrumental",
    "number": "singular dual plural",
    "person": "first second third",
    "tense": "present future participle imperative conditional infinitive supine gerund converb",
    "degree": "positive comparative superlative",
}
"""Slovene inflects for one tense only, so `tense` is the verb's form."""

_UNIMORPH = {
    "pos": "N=noun PROPN=noun ADJ=adjective ADV=adverb PRO=pronoun NUM=numeral ADP=preposition CONJ=conjunction "
    "PART=particle INTJ=interjection V=verb V.PCTP=verb V.PTCP=verb V.MSDR=verb V.CVB=verb",
    "gender": "MASC=masculine FEM=feminine NEUT=neuter",
    "case": "NOM=nominative GEN=genitive DAT=dative ACC=accusative ESS=locative LOC=locative INS=instrumental",
    "number": "SG=singular DU=dual PL=plural",
    "person": "1=first 2=second 3=third",
    "tense": "V.PCTP=participle V.PTCP=participle V.MSDR=gerund V.CVB=converb NFIN=infinitive IMP=imperative "
    "COND=conditional FUT=future PRS=present",
    "degree": "CMPR=comparative SPRL=superlative",
}
_MEANINGS = {name: dict(pair.split("=") for pair in pairs.split()) for name, pairs in _UNIMORPH.items()}
_KNOWN = {"IND", "PST", "PRF", "ACT", "PASS", "DEF", "INDF", "ANIM", "INAN"}.union(*_MEANINGS.values())


class TagError(ValueError):
    """The message says what is wrong with the tag."""


class Tags(NamedTuple):
    pos: str = ABSENT
    gender: str = ABSENT
    case: str = ABSENT
    number: str = ABSENT
    person: str = ABSENT
    tense: str = ABSENT
    degree: str = ABSENT


def read_tag(tag: str, multext: Mapping[str, Tags]) -> Tags:
    """A tag as a user gives it: MULTEXT-East's, UniMorph's, or none. N is in both, and is taken for UniMorph's noun."""
    if not tag:
        return Tags()
    if tag in multext and tag != "N":
        return multext[tag]
    try:
        return from_unimorph(tag)
    except TagError:
        if ";" in tag:
            raise
        if tag.capitalize() in multext:
            return multext[tag.capitalize()]
        raise TagError("it is neither a MULTEXT-East tag, like Ncmsn or Somei, nor UniMorph's, like N;NOM;SG") from None


@lru_cache(maxsize=4096)
def from_unimorph(tag: str) -> Tags:
    features = set(tag.upper().split(";"))
    if unknown := sorted(features - _KNOWN):
        raise TagError(f"{unknown[0][:20]!r} is not a UniMorph feature of Slovene")
    found = {}
    for name, meanings in _MEANINGS.items():
        values = list(dict.fromkeys(value for feature, value in meanings.items() if feature in features))
        if len(values) > 1 and name != "tense":  # V.PCTP;PRS is a participle.
            raise TagError(f"it is both {values[0]} and {values[1]}")
        found[name] = values[0] if values else ABSENT
    return Tags(**found)


def from_features(category: str, features: Mapping[str, str]) -> Tags:
    """MULTEXT-East's names, in lower case, which Sloleks uses too."""
    found = {**features, "pos": category.replace("adposition", "preposition"), "tense": features.get("vform", "")}
    return Tags(*(value if (value := found.get(name, "")) in VALUES[name].split() else ABSENT for name in Tags._fields))


def read_multext(table: str) -> dict[str, Tags]:
    """Each tag under its English name and its Slovene one: Ncmsn and Somei."""
    found = {}
    for line in table.splitlines():
        _, english, _, described, slovene, *_ = line.split("\t")
        category, *features = described.lower().split()
        found[english] = found[slovene] = from_features(category, dict(pair.split("=") for pair in features))
    return found
