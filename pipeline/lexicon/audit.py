"""Measuring the lexicon from outside: against Zaliznyak's paradigms, and against running text."""

from typing import Any

import polars as pl

from pipeline.lexicon.tables import DICTIONARIES, REVIEWED, SOURCES, plain
from udarenie.text.letters import VOWELS

_COMMONEST = 100_000
_LONG = pl.col("spelling").str.count_matches(f"[{VOWELS}]") > 1


def audit(
    lexicon: pl.DataFrame, disputes: pl.DataFrame, claims: pl.DataFrame, outside: pl.DataFrame, usage: dict[str, float]
) -> dict[str, Any]:
    claims = claims.with_columns(name=pl.col("upos") == "PROPN")
    books = {source: claims.filter(source=source) for source in DICTIONARIES} | {"lexicon": lexicon}
    stresses = {title: _stresses(book.filter(~pl.col("name"))) for title, book in books.items()}
    text = pl.DataFrame({"word": usage.keys(), "uses": usage.values()}).with_columns(spelling=plain("word"))
    return {
        "size": _size(lexicon),
        "disputed_readings": dict(disputes["rule"].value_counts().sort("rule").rows()),
        "against_zaliznyak": _compare(stresses, _stresses(outside)),
        "lacking_of_commonest": len(text.filter(_LONG).head(_COMMONEST).join(lexicon, "spelling", how="anti")),
        "listed_with_yo": _listed_with_yo(lexicon, claims),
        "coverage": {title: _coverage(book, text) for title, book in (books | {"zaliznyak": outside}).items()},
    }


def audit_review(claims: pl.DataFrame, twice: pl.DataFrame) -> dict[str, Any]:
    """How often two blind labellings agree, and how often another source shares a stress of a reviewed name's form."""
    agreed = twice.group_by("kind").agg(labelled=pl.len(), agree=(pl.col("first") == pl.col("second")).sum())
    names = {source: _stresses(claims.filter(source=source, upos="PROPN")) for source in SOURCES}
    shared = {source: names[REVIEWED].join(book, "spelling") for source, book in names.items() if source != REVIEWED}
    return {
        "labelled_twice": {row.pop("kind"): row for row in agreed.sort("kind").to_dicts()},
        "names_beside": {
            source: {"spellings": len(rows), "agree": int((rows["stresses"] & rows["stresses_right"] > 0).sum())}
            for source, rows in shared.items()
        },
    }


def _size(lexicon: pl.DataFrame) -> dict[str, int]:
    readings = lexicon.unique(["word", "main"])
    return {
        "rows": len(lexicon),
        "spellings": readings["spelling"].n_unique(),
        "readings": len(readings),
        "with_several_readings": readings.filter(pl.col("spelling").is_duplicated())["spelling"].n_unique(),
        "lemmas": lexicon.filter(~pl.col("name"))["lemma"].n_unique(),
        "names": lexicon.filter("name")["lemma"].n_unique(),
    }


def _listed_with_yo(lexicon: pl.DataFrame, claims: pl.DataFrame) -> dict[str, int]:
    """Balamoote's words with ё, and how many of them lack it in the dictionaries and in the lexicon."""
    listed = claims.filter(pl.col("word").str.contains("ё"), source="balamoote").select("word").unique()
    books = {"dictionaries": claims.filter(pl.col("source").is_in(DICTIONARIES)), "lexicon": lexicon}
    lacking = {f"not_in_{title}": len(listed.join(book, "word", how="anti")) for title, book in books.items()}
    return {"words": len(listed), **lacking}


def _stresses(book: pl.DataFrame) -> pl.DataFrame:
    """For each spelling of two or more syllables, its main stresses as a set of bits."""
    stresses = (2 ** pl.col("main").cast(pl.Int32)).bitwise_or()
    return book.group_by(spelling=plain("word")).agg(stresses=stresses).filter(_LONG)


def _compare(books: dict[str, pl.DataFrame], outside: pl.DataFrame) -> dict[str, Any]:
    """On the spellings that every book has, on those of them that the sources dispute, and on each source's own.

    A book's stresses may `differ` from Zaliznyak's at all, it `lacks` one of his, or they `conflict`, sharing none.
    """
    table = outside
    for title, book in books.items():
        table = table.join(book.rename({"stresses": title}), "spelling", how="left")

    def count(rows: pl.DataFrame, titles: list[str]) -> dict[str, Any]:
        return {
            "spellings": len(rows),
            "differ": {title: int((rows[title] != rows["stresses"]).sum()) for title in titles},
            "lacks": {title: int((~rows[title] & rows["stresses"] > 0).sum()) for title in titles},
            "conflict": {title: int((rows[title] & rows["stresses"] == 0).sum()) for title in titles},
        }

    each = {source: count(table.drop_nulls([source, "lexicon"]), [source, "lexicon"]) for source in DICTIONARIES}
    shared = table.drop_nulls()
    disputed = shared.filter(pl.max_horizontal(DICTIONARIES) != pl.min_horizontal(DICTIONARIES))
    return {"all": count(shared, list(books)), "disputed": count(disputed, list(books)), **each}


def _coverage(book: pl.DataFrame, text: pl.DataFrame) -> float:
    """The share of running text's words of two or more syllables that have a stress in the book."""
    text = text.filter(_LONG)
    known = text.join(book.select(spelling=plain("word").unique()), "spelling", how="semi")
    return round(float(known["uses"].sum()) / float(text["uses"].sum()), 4)
