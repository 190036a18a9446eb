"""After datasets. The groups' tables are checked together, with a column that names the group."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.arrays import explode, lengths
from pipeline.core.suite import Suite, balance, declared, rules
from pipeline.paper.corpus.tables import WORDS
from pipeline.paper.datasets.groups import Group, built_groups, stack
from pipeline.paper.datasets.tables import EXAMPLES, LABELS, SPLITS, VOCABULARY


def suites() -> Iterator[Suite]:
    words, splits = WORDS.arrow(), SPLITS.arrow()
    yield declared(SPLITS, splits)
    yield balance("rows through the splits", len(words), len(splits))
    yield _lemma_rules(words.append_column("side", splits["split_lemma"]))
    for table in (EXAMPLES, VOCABULARY, LABELS):
        yield declared(*stack(table, Group.table))

    yield _vocabulary_rules(stack(VOCABULARY, Group.table)[1])
    examples = pa.concat_tables(_decode(group) for group in built_groups())
    rows = pc.index_in(examples["word"], splits["word"]).fill_null(0)
    same_side = [pc.equal(examples[name], splits[name].take(rows)) for name in ("split_form", "split_lemma")]
    holds = {
        "the codes spell the word": pc.equal(examples["spelt"], examples["word"]).fill_null(False),
        "the label says what the dictionary says": _agrees(examples, words.select(["class", "readings"]).take(rows)),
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


def _vocabulary_rules(vocabularies: pa.Table) -> Suite:
    groups = vocabularies.to_pandas().groupby("group")
    in_order = (vocabularies["code"].to_numpy() == groups.cumcount() + 1) & ~(groups["count"].diff() > 0)
    return rules("order of vocabularies", vocabularies, {"codes run from 1, commonest first": in_order})


def _decode(group: Group) -> pa.Table:
    """The examples, with what their codes spell and their labels mean."""
    examples, vocabulary, labels = (group.table(table).arrow() for table in (EXAMPLES, VOCABULARY, LABELS))
    codes = examples["codes"].combine_chunks()
    syllables = vocabulary["syllable"].combine_chunks().take(pc.index_in(codes.flatten(), vocabulary["code"]))
    meanings = labels.take(pc.index_in(examples["label"], labels["label"]))
    columns = {
        "group": pa.repeat(group.name, len(examples)),
        "spelt": pc.binary_join(pa.ListArray.from_arrays(codes.offsets, syllables), ""),
        **{name: meanings[name] for name in ("class", "first", "second")},
    }
    return pa.table({name: examples[name] for name in examples.column_names if name != "codes"} | columns)


def _agrees(examples: pa.Table, words: pa.Table) -> np.ndarray:
    """Whether each label has its word's class and, if it tells stresses, the word's stresses."""
    reading = pc.list_slice(words["readings"], 0, 1, return_fixed_size_list=True).combine_chunks().values
    listed = np.sort([pc.struct_field(reading, name).fill_null(0) for name in ("main", "secondary")], axis=0)
    labelled = np.sort([examples[name].fill_null(0) for name in ("first", "second")], axis=0)
    same_class = pc.equal(examples["class"], words["class"]).fill_null(False).to_numpy()
    return same_class & ((labelled == listed).all(axis=0) | ~labelled.any(axis=0))
