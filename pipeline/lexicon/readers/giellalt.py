"""GiellaLT's generator: a transducer from `lemma+Tag+Tag` to a marked form."""

import gzip
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

import polars as pl

from pipeline.lexicon.readers.tags import parse_meanings, translate
from pipeline.lexicon.readers.transducer import START, Arc, Graph, read_graph
from udarenie.text.letters import drop_yo

_MEANINGS = parse_meanings("""
    N:NOUN Prop:PROPN A:ADJ V:VERB Adv:ADV Paren:ADV Pron:PRON Det:DET Pos:DET Num:NUM Ord:ADJ|NumType=Ord Pr:ADP Po:ADP
    CC:CCONJ CS:SCONJ Pcle:PART Interj:INTJ Anim:Animacy=Anim Inan:Animacy=Inan Perf:Aspect=Perf Impf:Aspect=Imp
    Nom:Case=Nom Gen:Case=Gen Gen2:Case=Par Dat:Case=Dat Acc:Case=Acc Ins:Case=Ins Loc:Case=Loc Voc:Case=Voc
    Loc2:Case=Loc|Variant=Second Count:Variant=Count Cmpar:Degree=Cmp Pred:Variant=Short
    Msc:Gender=Masc Fem:Gender=Fem Neu:Gender=Neut Sg:Number=Sing Pl:Number=Plur
    Sg1:Number=Sing|Person=1 Sg2:Number=Sing|Person=2 Sg3:Number=Sing|Person=3
    Pl1:Number=Plur|Person=1 Pl2:Number=Plur|Person=2 Pl3:Number=Plur|Person=3
    Prs:Tense=Pres Pst:Tense=Past Fut:Tense=Fut Imp:Mood=Imp Inf:VerbForm=Inf Converb:VerbForm=Conv Pass:Voice=Pass
    PrsAct:Tense=Pres|VerbForm=Part PrsPss:Tense=Pres|VerbForm=Part|Voice=Pass
    PstAct:Tense=Past|VerbForm=Part PstPss:Tense=Past|VerbForm=Part|Voice=Pass
    Sem/Ant:NameType=Giv Sem/Sur:NameType=Sur Sem/Pat:NameType=Pat Prb:Style=Rare Use/Obs:Style=Arch Use/Ant:Style=Arch
""")
_WRITTEN = re.compile("[а-яёѐѝ\u0300\u0301-]*", re.IGNORECASE)
_FOREIGN = re.compile("[0-9a-z]", re.IGNORECASE)
_NUMERALS = 20_000
"""Only the compound adjectives of numerals (двадцатипятилетний) have more paths from one shared state."""
_ENDING = 2


def read_giellalt(data: bytes, in_use: Iterable[str]) -> pl.DataFrame:
    """There are 10¹⁶ compounds of numerals, so of those only the ones that begin a word `in_use` are read."""
    graph = read_graph(gzip.decompress(data), _is_russian)
    stems = pl.DataFrame(list(_stems(graph, sorted(map(drop_yo, in_use)))), Arc._fields, orient="row")
    endings = _endings(graph, stems["target"].unique())
    return stems.join(endings, "target").select(
        pl.concat_str(pl.col("upper").str.strip_chars("¹²³⁴\u0301"), "head").alias("lemma"),
        pl.concat_str("lower", "ending").alias("marked"),
        "upos",
        "feats",
        fault=pl.lit(""),
        copies="copies",
    )


def _is_russian(upper: str, lower: str) -> bool:
    return bool(_WRITTEN.fullmatch(lower)) and not _FOREIGN.fullmatch(upper)


def _stems(graph: Graph, in_use: list[str]) -> Iterator[Arc]:
    """The paths as far as their first tag."""

    def is_used(lemma: str) -> bool:
        stem = drop_yo(lemma[:-_ENDING])
        at = bisect_left(in_use, stem)
        return at < len(in_use) and in_use[at].startswith(stem)

    numerals, waiting = graph.crowded(_NUMERALS), [(Arc("", "", START), False)]
    while waiting:
        path, compound = waiting.pop()
        if (compound := compound or path.target in numerals) and not is_used(path.upper):
            continue
        letters = [arc for arc in graph.arcs[path.target] if not arc.upper.startswith("+")]
        if len(letters) < len(graph.arcs[path.target]):
            yield path
        waiting += [(Arc(path.upper + up, path.lower + low, target), compound) for up, low, target in letters]


def _endings(graph: Graph, states: Iterable[int]) -> pl.DataFrame:
    """What follows each stem. Many stems share a state, so this is a small part of all the paths."""

    @cache
    def paths(state: int) -> list[tuple[str, str]]:
        return [("", "")] * (state in graph.finals) + through(graph.arcs[state])

    def through(arcs: Iterable[Arc]) -> list[tuple[str, str]]:
        return [(arc.upper + upper, arc.lower + lower) for arc in arcs for upper, lower in paths(arc.target)]

    found = Counter(
        (state, ending, *_analyse(tags))
        for state in states
        for tags, ending in through(arc for arc in graph.arcs[state] if arc.upper.startswith("+"))
    )
    columns = ["target", "ending", "head", "upos", "feats", "copies"]
    return pl.DataFrame([(*row, copies) for row, copies in found.items()], columns, orient="row")


@cache
def _analyse(text: str) -> tuple[str, str, str]:
    """The rest of the lemma, and the analysis. Every participle is listed again as a derived adjective."""
    head, *tags = text.rpartition("#")[2].replace("Der/", "").split("+")
    if "V" in tags:
        tags = ["Converb" if tag == "Adv" else tag for tag in tags if tag != "A"]
    if "Cmpar" in tags:
        tags = [tag for tag in tags if tag != "Pred"]
    return head.strip("¹²³⁴"), *translate(tags, _MEANINGS)
