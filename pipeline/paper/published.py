"""The published corpus: its tables and card. Dropping a column or changing its type needs a new FORMAT."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.arrays import lengths
from pipeline.core.card import Card
from pipeline.core.columns import MAIN, SECONDARY, WORD
from pipeline.core.table import Column, Table
from pipeline.paper.corpus import tables as corpus
from pipeline.paper.datasets.groups import Group, built_groups, stack
from pipeline.paper.datasets.tables import EXAMPLES, FAMILY, LABELS, SPLIT_COLUMNS, SPLITS, VOCABULARY
from pipeline.sources.catalogue import Source, find_source
from pipeline.sources.usage import frequency_credits, frequency_of
from udarenie.text.notation import Reading, normalise, strip_marks, write_word

FORMAT = 1
FOLDER = Path("data/published")

FREQUENCY = Column("frequency", pa.float32(), "Uses of the spelling per million words, е and ё as one; 0 if rare")
INCOMPLETE = Column(
    "incomplete",
    pa.bool_(),
    "The source also has this spelling with no usable stress, so a reading may be missing, even the usual one",
)
WORDS = Table(
    Path("words"),
    "One row per spelling.",
    [*corpus.WORDS.columns, FREQUENCY, FAMILY, *SPLIT_COLUMNS, INCOMPLETE],
    key=["word"],
)
HOMOGRAPHS = Table(
    Path("homographs"),
    "One row per reading of each C0 word: homographs (за́мок, замо́к) and accepted variants (тво́ро́г).",
    [
        WORD,
        Column("marked", pa.string(), "With U+0301 for the main stress and U+0300 for the secondary one"),
        MAIN,
        SECONDARY,
        corpus.LEMMAS,
        FREQUENCY,
        INCOMPLETE,
    ],
    key=["word", "main", "secondary"],
    min_rows=0,
)

LIMITS = """\
- The classes are only as good as the dictionary. A spelling is C1 if the dictionary gives it one stress, even
  where the language has another. Forms that it leaves unstressed are not here, and a spelling that has lost
  one is `incomplete`: Zaliznyak's paradigms give после only as после́, of посол. Leave such rows out of a
  pronouncing dictionary.
- There are no grammatical tags, so `homographs` does not say which form of a lemma a reading is.
- A word has at most twelve syllables and one secondary stress.
- `split_form` puts forms of one lemma on both sides, which flatters a model. Use `split_lemma` to learn how it
  does on new words. Words with one syllable and C3 words are on neither side (`none`).
- Each table is one Hugging Face split, named `train`. Filter by the split columns."""


def corpus_card(origin: dict[str, Any]) -> Card:
    source = Source(**origin["source"])
    credits = {"Words and stresses": source, "C3 words": find_source("pymorphy3"), **frequency_credits()}
    if source.name == "file":
        credits["Lemmas, where the file has none"] = credits["C3 words"]
    summary = "Russian word forms with their stresses, syllables and classes."
    return Card("Russian word stress", summary, FORMAT, origin["sample"], source, credits, LIMITS)


def published_tables() -> Iterator[tuple[Table, pa.Table]]:
    """Each table with its rows. Its path is its name."""
    words, splits = corpus.WORDS.arrow(), SPLITS.arrow().drop_columns("word")
    columns = [*words.columns, frequency_of(words["word"]), *splits.columns, _incomplete(words)]
    words = pa.table(columns, WORDS.schema.names)
    yield WORDS, words
    yield HOMOGRAPHS, _homographs(words.filter(pc.field("class") == "C0"))
    for name, kind in [("vocabularies", VOCABULARY), ("labels", LABELS)]:
        table, rows = stack(kind, Group.table)
        yield table.at(Path(name)), rows
    for group in built_groups():
        yield replace(EXAMPLES, path=Path(group.name)), group.table(EXAMPLES).arrow()


def _homographs(words: pa.Table) -> pa.Table:
    readings = corpus.READINGS.arrow()
    readings = readings.filter(pc.is_in(readings["word"], words["word"]))
    rows = zip(*readings.select(["word", "main", "secondary"]).to_pydict().values(), strict=True)
    marked = pa.array([write_word(word, Reading(*stresses)) for word, *stresses in rows], pa.string())
    of_words = words.take(pc.index_in(readings["word"], words["word"]))
    for column in (FREQUENCY, INCOMPLETE):
        readings = readings.append_column(column.name, of_words[column.name])
    return readings.append_column("marked", marked)


def _incomplete(words: pa.Table) -> pa.Array:
    """A word that has a reading for each of its syllables lacks none."""
    rejected = {strip_marks(normalise(text)) for text in corpus.REJECTS.arrow("text")["text"].to_pylist()}
    has_room = lengths(words["readings"]) < lengths(words["syllables"])
    return pa.array(pc.is_in(words["word"], pa.array(rejected, pa.string())).to_numpy() & has_room)
