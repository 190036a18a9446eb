"""AOT's dictionary: stems, each with a model of endings and a model of stresses."""

import re
from collections.abc import Iterator
from itertools import islice

import polars as pl

from pipeline.lexicon.readers.tags import parse_meanings, translate
from udarenie.text.letters import VOWELS
from udarenie.text.notation import ACUTE

_MEANINGS = parse_meanings("""
    С:NOUN П:ADJ КР_ПРИЛ:ADJ|Variant=Short Г:VERB ИНФИНИТИВ:VerbForm=Inf ДЕЕПРИЧАСТИЕ:VerbForm=Conv
    ПРИЧАСТИЕ:VerbForm=Part КР_ПРИЧАСТИЕ:VerbForm=Part|Variant=Short МС:PRON МС-ПРЕДК:PRON МС-П:DET ЧИСЛ:NUM
    ЧИСЛ-П:ADJ|NumType=Ord Н:ADV ПРЕДК:ADV ВВОДН:ADV ПРЕДЛ:ADP ПОСЛ:ADP СОЮЗ:CCONJ МЕЖД:INTJ ЧАСТ:PART
    од:Animacy=Anim но:Animacy=Inan св:Aspect=Perf нс:Aspect=Imp аббр:Abbr=Yes сравн:Degree=Cmp прев:Degree=Sup
    им:Case=Nom рд:Case=Gen рд2:Case=Par дт:Case=Dat вн:Case=Acc тв:Case=Ins пр:Case=Loc пр2:Case=Loc|Variant=Second
    зв:Case=Voc мр:Gender=Masc жр:Gender=Fem ср:Gender=Neut мр-жр:Gender=Fem|Gender=Masc ед:Number=Sing мн:Number=Plur
    1л:Person=1 2л:Person=2 3л:Person=3 нст:Tense=Pres прш:Tense=Past буд:Tense=Fut пвл:Mood=Imp стр:Voice=Pass
    имя:NameType=Giv фам:NameType=Sur отч:NameType=Pat лок:NameType=Geo орг:NameType=Com
    арх:Style=Arch разг:Style=Coll жарг:Style=Slng опч:Typo=Yes
""")
_NO_STRESS = 255
_NOTHING = "-"
_EMPTY_STEM = "#"


def read_aot(dictionary: bytes, tag_table: bytes) -> pl.DataFrame:
    models, accents, _, prefixes, lemmas = _sections(dictionary.decode())
    endings = pl.DataFrame(list(_endings(models)), ["model", "place", "ending", "code", "prefix"], orient="row")
    stresses = pl.DataFrame(list(_stresses(accents)), ["accents", "place", "from_end"], orient="row")
    stems = pl.DataFrame(list(_stems(lemmas, prefixes)), ["stem", "model", "accents", "common"], orient="row")
    forms = stems.join(endings, "model").join(stresses, ["accents", "place"], how="left")
    first = endings.filter(place=0).select("model", first="ending")
    forms = forms.join(first, "model").join(_analyses(forms, tag_table.decode()), ["code", "common"])
    word = pl.concat_str("prefix", "stem", "ending")
    marked = [part.with_columns(marked=_stress(word, from_end)) for (from_end,), part in forms.group_by("from_end")]
    fault = pl.when(pl.col("feats").str.contains("Typo")).then(pl.lit("listed as a misspelling")).otherwise(pl.lit(""))
    lemma = pl.concat_str("stem", "first")
    return pl.concat(marked).select(lemma.alias("lemma"), "marked", "upos", "feats", fault=fault, copies=1)


def _sections(text: str) -> Iterator[list[str]]:
    """Each begins with its number of lines."""
    lines = iter(text.splitlines())
    return (list(islice(lines, int(count))) for count in lines)


def _endings(models: list[str]) -> Iterator[tuple[int, int, str, str, str]]:
    for model, line in enumerate(models):
        for place, form in enumerate(line.partition("q//q")[0].split("%")[1:]):
            ending, code, *prefix = form.split("*")
            yield model, place, ending.lower(), code[:2], "".join(prefix).lower()


def _stresses(accents: list[str]) -> Iterator[tuple[int, int, int]]:
    for model, line in enumerate(accents):
        yield from ((model, place, int(vowel)) for place, vowel in enumerate(line.strip("; ").split(";")))


def _stems(lemmas: list[str], prefixes: list[str]) -> Iterator[tuple[str, int, int, str]]:
    for stem, model, accents, _, common, prefix_set in map(str.split, lemmas):
        for prefix in [""] if prefix_set == _NOTHING else prefixes[int(prefix_set)].split(","):
            yield (prefix + stem.strip(_EMPTY_STEM)).lower(), int(model), int(accents), common


def _analyses(forms: pl.DataFrame, tag_table: str) -> pl.DataFrame:
    """A form has the tags of its ending's code, and those that are common to its lemma."""
    lines = re.sub("//.*", "", tag_table).replace(",2", "2").replace(",", " ").splitlines()
    tags: dict[str, list[str]] = {code: rest for code, _, *rest in filter(None, map(str.split, lines))} | {_NOTHING: []}
    rows = []
    for code, common in forms.select("code", "common").unique().iter_rows():
        upos, feats = translate(tags[code] + tags[common], _MEANINGS)
        rows.append((code, common, "PROPN" if "NameType" in feats and upos == "NOUN" else upos, feats))
    return pl.DataFrame(rows, ["code", "common", "upos", "feats"], orient="row")


def _stress(word: pl.Expr, from_end: int | None) -> pl.Expr:
    """The model counts vowels from the end, from 0."""
    if from_end in (None, _NO_STRESS):
        return word
    return word.str.replace(f"([{VOWELS}])((?:[^{VOWELS}]*[{VOWELS}]){{{from_end}}}[^{VOWELS}]*)$", f"${{1}}{ACUTE}$2")
