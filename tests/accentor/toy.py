"""A toy lexicon, and toy texts in the formats of the accentor's sources."""

import json
import random
from pathlib import Path

import polars as pl

from pipeline.accentor.texts.corpora import PROSE, TREEBANKS
from pipeline.lexicon.describe import describe
from tests.toy import ONSETS
from udarenie.text.letters import drop_yo
from udarenie.text.notation import Notation, read_word

GENITIVE, PLURAL = "Case=Gen|Number=Sing", "Case=Nom|Number=Plur"
STEMS = [first + second for first in ONSETS for second in ONSETS[:2]]
ROWS = [
    *((f"{stem}т", f"{stem}та́", "NOUN", GENITIVE) for stem in STEMS),
    *((f"{stem}т", f"{stem}ты́", "NOUN", PLURAL) for stem in STEMS),
    ("рука", "руки́", "NOUN", GENITIVE),
    ("рука", "ру́ки", "NOUN", PLURAL),
    ("нога", "ноги́", "NOUN", GENITIVE),
    ("нога", "но́ги", "NOUN", PLURAL),
    ("лес", "ле́се", "NOUN", "Case=Loc"),
    ("грязь", "гря́зи", "NOUN", "Case=Loc"),
    ("грязь", "грязи́", "NOUN", "Case=Loc|Variant=Second"),
    ("час", "ча́са", "NOUN", GENITIVE),
    ("час", "часа́", "NOUN", f"{GENITIVE}|Variant=Count"),
    ("весь", "все́", "DET", PLURAL),
    ("весь", "всё", "DET", "Number=Sing"),
    ("нет", "не́т", "PART", ""),
    ("вот", "во́т", "PART", ""),
    ("тайна", "та́йны", "NOUN", PLURAL),
    ("лес-бавета", "лесе-бавета́", "NOUN", ""),
]


PHRASES = [f"нет {stem}та." for stem in STEMS] + [f"вот {stem}ты." for stem in STEMS]
SECRET = "вот тайны ноги"
"""A line of a test poem, which a training poem and each treebank also have. Nothing else has тайны."""


def lexicon():
    read = ((lemma, *read_word(marked, Notation()), upos, feats) for lemma, marked, upos, feats in ROWS)
    rows = [(drop_yo(word), word, *reading, lemma, upos, feats) for lemma, word, (reading,), upos, feats in read]
    frame = pl.DataFrame(rows, ["spelling", "word", "main", "secondary", "lemma", "upos", "feats"], orient="row")
    frame = frame.cast({"main": pl.Int8, "secondary": pl.Int8})
    frame = frame.with_columns(name=False, frequency=0.0, sources=["aot"])
    return describe(frame.with_columns(standing=pl.lit("unreviewed"), probability=0.5))


def conllu_sentence(*tokens):
    """From tokens like "руки рука NOUN Case=Gen"."""
    fields = (token.split() for token in tokens)
    return "".join("\t".join([str(at), *it[:3], "_", it[3], *"____"]) + "\n" for at, it in enumerate(fields, 1))


def write_sources(folder: Path):
    """Each source's files. Only ноги is ever labelled, so руки has to be learnt from the plain words."""
    choose = random.Random(0).choices
    book = "\n".join(choose([*PHRASES, "нет руки.", "вот руки."], k=1500))
    poems = ["\n".join(["нет ноги́.", *choose(PHRASES, k=2), "вот но́ги."]) for _ in range(50)]
    poems[::5] = ["Вот та́йны но́ги\nэти тайны"] + ["одни та́йны"] * 9
    poems[1] += f"\n{SECRET}!"
    sentences = [conllu_sentence(*(f"{word} _ X _" for word in f"а {SECRET} тут".split()))]
    sentences += [conllu_sentence(f"{stem} _ X _", "нет нет PART _", f"ноги нога NOUN {GENITIVE}") for stem in STEMS]
    contents = {
        **dict.fromkeys(PROSE, book),
        **dict.fromkeys(TREEBANKS, "\n".join(sentences)),
        "smartool": "Target language example sentence\nВот все.\nВот всё.\n",
        "rifma": json.dumps([{"accentuation_markup": poem} for poem in poems]),
    }
    folder.mkdir()
    for name, text in contents.items():
        (folder / name).write_text(text, encoding="utf-8")
    return {name: [folder / name] for name in contents}
