"""Marking the homographs whose reading a text gives away: by its tags, by writing ё, or by a numeral."""

import re
from collections import defaultdict
from typing import Any, NamedTuple

import conllu
import polars as pl

from pipeline.accentor.texts.settings import TextSettings
from udarenie.text.letters import WORD, drop_yo
from udarenie.text.notation import Reading, unmarked, write_word

_COMPARED = ("Case", "Number", "Gender", "Mood", "Person", "VerbForm")
_OPEN = {"NOUN", "ADJ", "VERB"}
"""Words of the other parts of speech have lemmas that sources do not agree on."""
_PLACE = {"в", "во", "на"}
_FEW = r"(?:дв[ае]|три|четыре|об[ае]|полтор[аы]|пол|\d*(?<!1)[234])"
_FEW_BEFORE = re.compile(rf"(?i)\b{_FEW} $")
_FEW_AFTER = re.compile(rf"(?i) (?:(?:через|за|на|в|по) )?{_FEW}\b")
_FEW_NEAR = re.compile(rf"(?i)\b{_FEW}\b")
_TOKEN = re.compile(WORD.pattern, re.IGNORECASE)
_WRITES_ALL = re.compile(r"\b[Ее]щ([её])\b")
_WRITES_SOME = re.compile(r"\b[Вв]с([её])(?:-таки| равно| это)\b")
"""Many editions write only всё. In these phrases it cannot be все."""


class Option(NamedTuple):
    word: str
    main: int
    lemma: str
    upos: str
    feats: dict[str, str]


class Labeller:
    def __init__(self, lexicon: pl.DataFrame, settings: TextSettings) -> None:
        self._settings = settings
        rows = lexicon.filter(pl.struct("word", "main").n_unique().over("spelling") > 1)
        self._options: dict[str, list[Option]] = defaultdict(list)
        for spelling, word, main, lemma, upos, feats in rows.select("spelling", *Option._fields).iter_rows():
            features = dict(pair.split("=") for pair in feats.split("|") if pair)
            self._options[spelling].append(Option(word, main, drop_yo(lemma), upos, features))
        self._counted = [
            spelling
            for spelling, options in self._options.items()
            if len(options) == len({option.main for option in options}) == 2 and sum(map(_counts, options)) == 1
        ]
        readings = ({option[:2] for option in options} for options in self._options.values())
        self._by_dots = {word: main for found in readings if len(dict(found)) == len(found) for word, main in found}

    def by_numerals(self, text: str) -> str:
        """Mark the few nouns that have a stress of their own beside 2, 3 and 4: два часа́, часа́ два, but о́коло ча́са."""

        def mark(found: re.Match[str]) -> str:
            (start, end), reach = found.span(), self._settings.numeral_reach
            before, after = text[max(start - reach, 0) : start], text[end : end + reach]
            counted = bool(_FEW_BEFORE.search(before) or _FEW_AFTER.match(after))
            if not counted and _FEW_NEAR.search(f"{before} {after}"):
                return found[0]
            options = self._options[found[0].lower()]
            return write_word(found[0], Reading(next(it.main for it in options if _counts(it) == counted)))

        return re.sub(rf"(?i)\b(?:{'|'.join(self._counted)})(?![\w-])", mark, text) if self._counted else text

    def by_dots(self, text: str, always: bool = False) -> str:
        """Mark the homographs that ё alone tells apart, if the text can be trusted to write it."""
        if always or _writes_yo(_WRITES_ALL, text, self._settings):
            known = self._by_dots
        elif _writes_yo(_WRITES_SOME, text, self._settings):
            known = {word: main for word, main in self._by_dots.items() if drop_yo(word) == "все"}
        else:
            return text

        def mark(found: re.Match[str]) -> str:
            return write_word(found[0], Reading(main)) if (main := known.get(found[0].lower())) else found[0]

        return _TOKEN.sub(mark, text)

    def by_tags(self, sentence: conllu.TokenList) -> str:
        """The sentence, with a mark on each homograph whose tags fit one reading."""
        tokens = [token for token in sentence if token["id"].isdigit()]
        forms = [unmarked(token["form"]) for token in tokens]
        for at, (form, token) in enumerate(zip(forms, tokens, strict=True)):
            if options := self._options.get(drop_yo(form.lower())):
                before = [earlier["form"].lower() for earlier in tokens[max(at - 3, 0) : at]]
                readings = {option[:2] for option in _fitting(options, token, before)}
                if len(readings) == 1:
                    ((word, main),) = readings
                    cased = "".join(new.upper() if old.isupper() else new for old, new in zip(form, word, strict=True))
                    forms[at] = write_word(cased, Reading(main))
        return " ".join(forms)


def _counts(option: Option) -> bool:
    return option.feats.get("Variant") == "Count"


def _writes_yo(pattern: re.Pattern[str], text: str, settings: TextSettings) -> bool:
    """Whether the text has ё in nearly all the matches of a pattern that must have it."""
    letters = pattern.findall(text)
    return len(letters) >= settings.yo_from_uses and letters.count("ё") >= settings.yo_consistency * len(letters)


def _fitting(options: list[Option], token: dict[str, Any], before: list[str]) -> list[Option]:
    """Treebanks do not tag the second locative or the counting form, so the words before decide those."""
    feats, lemma = token["feats"] or {}, drop_yo(unmarked(token["lemma"].lower()))
    placed = bool(_PLACE.intersection(before)) and not {"к", "по"}.intersection(before)
    if placed and feats.get("Case") == "Dat" and any(option.feats.get("Variant") == "Second" for option in options):
        feats = feats | {"Case": "Loc"}  # OpenCorpora's copy calls the second locative a dative.
    if "ё" in token["form"].lower():
        options = [option for option in options if "ё" in option.word]
    named = [option for option in options if option.lemma == lemma]
    options = named or [option for option in options if option.upos == token["upos"] and option.upos not in _OPEN]
    options = [option for option in options if _agrees(option, feats)]
    for alike in (
        lambda option: option.upos == token["upos"],
        lambda option: option.feats.get("Aspect") == feats.get("Aspect"),
        lambda option: (option.feats.get("Variant") == "Second") == placed,
        lambda option: _counts(option) == bool(_FEW_BEFORE.search(" ".join([*before, ""]))),
    ):
        options = list(filter(alike, options)) or options
    return options


def _agrees(option: Option, feats: dict[str, str]) -> bool:
    def values(features: dict[str, str], name: str) -> set[str]:
        return (
            set(features[name].replace("Par", "Gen").split(",")) if name == "Case" else set(features[name].split(","))
        )

    shared = [name for name in _COMPARED if name in feats and name in option.feats]
    return all(values(feats, name) & values(option.feats, name) for name in shared)
