"""Prefixes and suffixes, which the paper does not list, and their classes, which are learnt."""

import re

import polars as pl

from pipeline.slovene.letters import nuclei
from pipeline.slovene.tags import ABSENT

_PREFIXES = """naj ne ni pa pra pre pri pro proti pred pod po nad na za ob od do iz raz so sa u vz med brez samo pol
    anti avto bio eks elektro foto hiper inter kon mikro mono nov poli psevdo re sub super tele trans ultra de dis"""
_SUFFIXES = """ač aj ak al alec alc alk aln alen alnik an anec anc ank anj anski ansk ant ar arn aren arsk ast at ator
    av avec avc avn aven ac acij c čan ček čk ec ejš ek el elj en enec enc enj ent er ev evsk ež ic ič ičen ičn ij
    ijsk ik il iln ilen ilnik in insk ir iran irat ist išč išk it itev itv iv ivn iven izem izm j k l lj ljiv log n
    nic nik nj oč ok on or osl ost ot ov ovanj ovat ovec ovin ovn oven ovsk sk stv š šk tv uj ul ur ušk"""
_ENDINGS = "a e i o u ega emu em ema im ih ima imi om oma ov ev ah am ama ami jo mo te ta va š m"
"""A suffix is taken with its ending, as the paper takes -inski."""

_SHORTEST_STEM = 2
_FEWEST_FAMILIES = 3
"""A class that fewer families teach would mostly repeat the word's own accent."""


def _any_of(items: str) -> str:
    return "|".join(sorted(items.split(), key=len, reverse=True))


_PREFIX = re.compile(f"(?:{_any_of(_PREFIXES)})(?=.{{{_SHORTEST_STEM + 1}}})")
_SUFFIX = re.compile(f".{{{_SHORTEST_STEM},}}?((?:{_any_of(_SUFFIXES)})(?:{_any_of(_ENDINGS)})?)")


def prefix_of(word: str) -> str:
    return found[0] if (found := _PREFIX.match(word)) else ABSENT


def suffix_of(word: str) -> str:
    return found[1] if (found := _SUFFIX.fullmatch(word)) else ABSENT


def learn_classes(forms: pl.DataFrame) -> dict[str, dict[str, str]]:
    """For `prefix` and `suffix`, each affix's commonest behaviour in these forms. Each family has one vote."""
    rows = forms.select("prefix", "accents").rows()
    in_prefix = ["accented" if any(accents[: len(nuclei(prefix))]) else "unaccented" for prefix, accents in rows]
    from_end = [next((str(at) for at, mark in enumerate(accents[::-1], 1) if mark), "none") for _, accents in rows]
    return {"prefix": _commonest(forms, "prefix", in_prefix), "suffix": _commonest(forms, "suffix", from_end)}


def _commonest(forms: pl.DataFrame, affix: str, behaviour: list[str]) -> dict[str, str]:
    votes = forms.with_columns(behaviour=pl.Series(behaviour), vote=1 / pl.len().over(affix, "family"))
    votes = votes.filter(pl.col(affix) != ABSENT, pl.n_unique("family").over(affix) >= _FEWEST_FAMILIES)
    totals = votes.group_by(affix, "behaviour").agg(pl.sum("vote").round(6)).sort("vote", "behaviour")
    return dict(totals.select(affix, "behaviour").rows())  # The last row of each affix stays.
