"""After datasets. The groups' tables are checked together, with a column that names the group."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.checks.suite import Suite, balance, declared, rules
from pipeline.core.arrays import explode, lengths
from pipeline.corpus.tables import WORDS
from pipeline.datasets.groups import Group, built_groups, stack
from pipeline.datasets.tables import EXAMPLES, LABELS, SPLITS, VOCABULARY


def suites() -> Iterator[Suite]:
    words, splits = WORDS.arrow("word", "class", "syllables", "lemmas"), SPLITS.arrow()
    yield declared(SPLITS, splits)
    yield balance("rows through the splits", len(words), len(splits))
    yield _lemma_rules(words.append_column("side", splits["split_lemma"]))
    for table in (EXAMPLES, VOCABULARY, LABELS):
        yield declared(*stack(table, Group.table))

    examples = pa.concat_tables(_decode(group) for group in built_groups())
    rows = pc.index_in(examples["word"], splits["word"]).fill_null(0)
    same_side = [pc.equal(examples[name], splits[name].take(rows)) for name in ("split_form", "split_lemma")]
    holds = {
        "the codes spell the word": pc.equal(examples["spelt"], examples["word"]).fill_null(False),
        "the label is one of the group's": examples["labelled"],
        "a word is on the same side in every group": pc.and_(*same_side),
    }
    yield rules("meaning of examples", examples.select(["group", "word", "spelt", "label"]), holds)

    function_word = pc.equal(words["class"], "C3").to_numpy()
    short = (lengths(words["syllables"]) < 2) & ~function_word
    unused = (pc.equal(splits["split_form"], "none").to_numpy()) & ~short & ~function_word
    yield balance(
        "rows through datasets",
        len(words),
        sum(group.table(EXAMPLES).count() for group in built_groups("initial")),
        function_words=int(function_word.sum()),
        monosyllables=int(short.sum()),
        set_aside_while_tuning=int(unused.sum()),
    )


def _lemma_rules(words: pa.Table) -> Suite:
    pairs = explode(words.select(["side", "lemmas"]).filter(pc.field("side") != "none"), "lemmas")
    sides = pairs.group_by("lemmas", use_threads=False).aggregate([("side", "count_distinct")])
    one_side = sides["side_count_distinct"].to_numpy() == 1
    return rules("split by lemma", sides.select(["lemmas"]), {"no lemma is on both sides": one_side})


def _decode(group: Group) -> pa.Table:
    examples, vocabulary = group.table(EXAMPLES).arrow(), group.table(VOCABULARY).arrow()
    codes = examples["codes"].combine_chunks()
    syllables = vocabulary["syllable"].combine_chunks().take(pc.index_in(codes.flatten(), vocabulary["code"]))
    columns = {
        "group": pa.repeat(group.name, len(examples)),
        "spelt": pc.binary_join(pa.ListArray.from_arrays(codes.offsets, syllables), ""),
        "labelled": np.isin(examples["label"], group.table(LABELS).arrow()["label"]),
    }
    return pa.table({name: examples[name] for name in examples.column_names if name != "codes"} | columns)
