"""The forms of a noun, a name or an adjective that declines regularly. Words are in lower case, with U+0301."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from udarenie.text.letters import CONSONANT, VOWEL, count_vowels, drop_yo
from udarenie.text.notation import ACUTE, strip_marks

_CASES = ("Nom", "Gen", "Dat", "Acc", "Ins", "Loc")
_M, _F, _N = (f"Gender={gender}|Number=Sing" for gender in ("Masc", "Fem", "Neut"))
_PLURAL = "Number=Plur"

Endings = dict[str, str]
"""For a gender and number, the ending of each case. A dash is no ending, and = is the nominative's or genitive's.

A form with ? is left out, since it may gain a vowel: ба́нка, ба́нок.
"""

_NOUNS: dict[str, Endings] = {
    "й": {_M: "й я ю = ем е", _PLURAL: "и ев ям = ями ях"},
    "ь": {_M: "ь я ю = ем е", _PLURAL: "и ей ям = ями ях"},
    "я": {_F: "я и е ю ей е", _PLURAL: "и ? ям ? ями ях"},
    "а": {_F: "а ы е у ой е", _PLURAL: "ы ? ам ? ами ах"},
    f"(?<={CONSONANT})": {_M: "- а у = ом е", _PLURAL: "ы ов ам = ами ах"},
}
_BY_GENITIVE: dict[tuple[str, str], Endings] = {
    ("ь", "и"): {_F: "ь и и ь ью и"},
    ("о", "а"): {_N: "о а у = ом е"},
    ("е", "а"): {_N: "е а у = ом е"},
    ("е", "я"): {_N: "е я ю = ем е"},
}
"""What only the genitive shows to decline so, by the last letters of the nominative and the genitive."""
_ADJECTIVE = {
    _M: "ый ого ому = ым ом",
    _F: "ая ой ой ую ой ой",
    _N: "ое ого ому ое ым ом",
    _PLURAL: "ые ых ым = ыми ых",
}
_SOFT_ADJECTIVE = {
    _M: "ий его ему = им ем",
    _F: "яя ей ей юю ей ей",
    _N: "ее его ему ее им ем",
    _PLURAL: "ие их им = ими их",
}
_POSSESSIVE = {_M: "- а у = ым,ом е", _F: "а ой ой у ой ой", _PLURAL: "ы ых ым = ыми ых"}
"""Пушкиным, but Дарвином: the spelling does not tell which."""
_GENDER_OF = {"ый": _M, "ий": _M, "ой": _M, "ая": _F, "яя": _F, "ое": _N, "ее": _N, "ые": _PLURAL, "ие": _PLURAL}


class Form(NamedTuple):
    marked: str
    feats: str


def decline(nominative: str, genitive: str, kind: str) -> list[Form]:
    """`kind` is one of the reviewed lists' kinds. `genitive` is empty if the stem and its stress never change."""
    word, person = strip_marks(nominative), kind in ("sur", "giv")
    if not (found := _endings(word, strip_marks(genitive), kind)):
        return []
    ending, tables = found
    (own, own_endings), *others = tables.items()
    stem, given = _without(nominative, len(ending)), {"Nom": nominative}
    if genitive:
        given["Gen"] = genitive
        stem = stem if own == _PLURAL else _without(genitive, len(own_endings.split()[1]))
    forms = list(_cases(stem, own_endings, own, given, person))
    if kind in ("noun", "adj") or (kind == "sur" and {_M, _F} <= tables.keys()):  # Other names seldom have a plural.
        forms += [form for feats, endings in others for form in _cases(stem, endings, feats, {}, person)]
    return forms


def _endings(word: str, genitive: str, kind: str) -> tuple[str, Endings] | None:
    """The nominative's ending, and the tables of all the forms, its own first."""
    if _is_adjective(word, genitive, kind):
        tables = _SOFT_ADJECTIVE if re.search("(ний|яя|нее)$", word) else _ADJECTIVE
        own = _GENDER_OF[word[-2:]]
        return word[-2:], {own: tables[own]} | {
            feats: row for feats, row in tables.items() if kind == "adj" or feats != _N
        }
    if kind == "sur" and re.search("([оеё]в|[иы]н)$", word):
        return "", _POSSESSIVE
    if genitive and word[-1] in "ыи":
        soft = word[-1] == "и" and word[-2] not in "гкхжшчщ"
        return word[-1], {_PLURAL: "и - ям = ями ях" if soft else "ы - ам = ами ах"}
    if tables := _BY_GENITIVE.get((word[-1], genitive[-1:]), {}):
        return word[-1], tables
    if kind == "geo" and re.search("[оеё]во$", word):
        return "о", _BY_GENITIVE["о", "а"]
    found = ((re.search(f"{pattern}$", word), tables) for pattern, tables in _NOUNS.items())
    return next(((ending[0], tables) for ending, tables in found if ending), None)


def _is_adjective(word: str, genitive: str, kind: str) -> bool:
    if word[-2:] not in _GENDER_OF:
        return False
    if genitive:
        return genitive.endswith(("го", "ой", "ей", "ых", "их")) and genitive[:-2] != word[:-1]
    if kind == "sur" and word.endswith(("кий", "ой")):
        return True
    return kind == "adj" or bool(re.search("(ый|[сц]к(ий|ой|ая|ое)|[нв](ая|ое))$", word))


def _without(marked: str, letters: int) -> str:
    """A word without its last letters, and without its mark if that is among them."""
    return re.sub(f"(?:[^{ACUTE}]{ACUTE}?){{{letters}}}$", "", marked, count=1)


def _cases(stem: str, endings: str, feats: str, given: dict[str, str], person: bool) -> Iterator[Form]:
    forms: dict[str, list[str]] = {}
    for case, ending in zip(_CASES, endings.split(), strict=True):
        if case in given:
            forms[case] = [given[case]]
        elif ending == "=":
            forms[case] = forms.get("Gen" if person else "Nom", [])
        elif ending != "?":
            forms[case] = [_join(stem, each.strip("-")) for each in ending.split(",")]
    animacy = "Animacy=Anim|" * person
    return (Form(form, f"{animacy}Case={case}|{feats}") for case, spelt in forms.items() for form in spelt)


def _join(stem: str, ending: str) -> str:
    """Apply the rules of spelling. The ending is stressed if the stem has no mark."""
    last, stressed = strip_marks(stem)[-1], ACUTE not in stem
    if last in "гкхжшчщ":
        ending = ending.replace("ы", "и")
    if last in "жшчщ":
        ending = ending.replace("я", "а").replace("ю", "у") if ending[:1] in "яю" else ending
        ending = "ей" if ending == "ов" else ending
    if last in "жшчщц" and not stressed and ending.startswith("о"):
        ending = "е" + ending[1:]
    if not stressed:
        return stem + ("и" if last + ending == "ие" else ending)
    if ending in ("ем", "ев"):
        ending = "ё" + ending[1:]
    if count_vowels(ending):
        return drop_yo(stem) + re.sub(VOWEL, rf"\g<0>{ACUTE}", ending, count=1)
    return re.sub(f"{VOWEL}(?!.*{VOWEL})", rf"\g<0>{ACUTE}", stem) + ending
