"""The study's tables."""

from pathlib import Path

import pyarrow as pa

from pipeline.core.table import Column, Table
from pipeline.slovene.letters import ACCENTS, LETTERS, MAX_LETTERS, PROBLEMS
from pipeline.slovene.tags import ABSENT, VALUES

FOLDER = Path("data/slovene")
FOLDS = (1, 2, 3)
UNIMORPH = FOLDER / "unimorph.tsv"
MULTEXT = FOLDER / "multext.tsv"
LEDGER = FOLDER / "ledger.json"

TRAITS = {
    "vowel": "aeiouy",
    "sonorant": "jlmnrvw",
    "voiced_fricative": "zž",
    "voiced_affricate": "đ",
    "voiced_plosive": "bdg",
    "voiceless_fricative": "fhsšx",
    "voiceless_affricate": "cčć",
    "voiceless_plosive": "kpqt",
}
"""A letter's nine traits are its kind and, for each of these eight kinds, which letter of that kind it is."""
CONTEXT = {f"{side}_{far}": sign * far for side, sign in (("left", -1), ("right", 1)) for far in (1, 2, 3)}
NEIGHBOURS = {f"{name}_nucleus": step for name, step in CONTEXT.items() if abs(step) < 3}


def _text(name: str, description: str, values: list[str] | None = None) -> Column:
    return Column(name, pa.string(), description, values=values)


def _count(name: str, description: str) -> Column:
    return Column(name, pa.int8(), description, bounds=(1, MAX_LETTERS))


_FORM = Column("form", pa.int32(), "The form's number")
_FOLD = Column("fold", pa.int8(), "The fold in which it is tested", values=FOLDS)
_SYLLABLE = _count("syllable", "The syllable's number")
_TAGS = [_text(name, f"The form's {name}, or /", [*values.split(), ABSENT]) for name, values in VALUES.items()]

FORMS = Table(
    FOLDER / "forms.parquet",
    "One row for each form of each lemma, with its accents and tags.",
    [
        _FORM,
        _text("lemma", "As the source has it"),
        Column("word", pa.string(), "In lower case, with no accents", pattern=f"^[{LETTERS}-]+$"),
        _text("accented", "With an acute, a grave or a circumflex on each accented syllable"),
        Column("accents", pa.list_(pa.int8()), "For each syllable: 0 none, 1 acute, 2 grave, 3 circumflex"),
        _text("tag", "The source's own tag"),
        *_TAGS,
        Column("family", pa.int32(), "Shared by a lemma's forms and degrees, and by lemmas with a spelling in common"),
        _FOLD,
    ],
    key=["form"],
)
REJECTS = Table(
    FOLDER / "rejects.parquet",
    "The source's forms that are not used.",
    [_text("lemma", "As the source has it"), _text("text", "The form"), _text("reason", "Why it is not used")],
    key=["reason", "lemma", "text"],
    unique=False,
    min_rows=0,
)

LEARNT = {
    "prefix_class": "Whether the prefix is usually accented",
    "suffix_class": "The syllable, from the end, that usually has the last accent in words with this suffix",
}
_BASIC = [
    _count("syllables", "How many syllables the word has"),
    _SYLLABLE,
    _text("prefix", "The longest listed prefix, or /"),
    _text("suffix", "The longest listed suffix, with the ending, or /"),
    _text("clitic", "Whether the word is an enclitic or a proclitic, or /"),
    _text("clitic_class", "The clitic's part of speech, or /"),
    *(_text(name, f"The vowel or syllabic r {abs(step)} syllables away, or /") for name, step in NEIGHBOURS.items()),
    *(
        _text(f"{place}_{trait}", f"Of the letter {abs(step)} away: {meaning}, or /")
        for place, step in CONTEXT.items()
        for trait, meaning in {"kind": "its kind", **dict.fromkeys(TRAITS, "itself if it is of this kind")}.items()
    ),
]
_NAMES = [column.name for column in _BASIC] + list(LEARNT)
SETS = {"basic": _NAMES, "tags": [*_NAMES, *VALUES], "from_end": [*_NAMES, *VALUES, "from_end"]}
"""The paper's three sets of attributes."""

ATTRIBUTES = Table(
    FOLDER / "attributes.parquet",
    "One row for each vowel and syllabic r. The two learnt attributes have a column for each fold: when fold N is "
    "tested, use the ones that end in N, which are learnt from the other two.",
    [
        _FORM,
        _FOLD,
        _text("nucleus", "The vowel or r, which names the sub-problem", list(PROBLEMS)),
        *_BASIC,
        *(_text(f"{name}_{fold}", f"{meaning}, or /") for name, meaning in LEARNT.items() for fold in FOLDS),
        *_TAGS,
        _count("from_end", "The syllable's number from the end"),
        _text("accent", "The class that is predicted", list(ACCENTS)),
    ],
    key=["form", "syllable"],
)


def _predictions(name: str, description: str) -> Table:
    columns = [
        _text("method", "The learner"),
        _text("attributes", "What it was given"),
        _FORM,
        _SYLLABLE,
        Column("said", pa.int8(), "The accent that it predicted", values=range(len(ACCENTS))),
    ]
    return Table(FOLDER / f"{name}.parquet", description, columns, key=["method", "attributes", "form", "syllable"])


LEARNERS = _predictions(
    "learners", "What each of the paper's learners said of each syllable, when its fold was tested."
)
NETWORK = _predictions("network", "What the network said of each syllable, when its fold was tested.")
