"""The guesser on the paper's task: the same words, the same three runs, and no word looked up."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.arrays import lengths
from pipeline.paper.corpus.tables import CLASS_NAMES
from pipeline.paper.datasets.tables import SPLITS_BY
from pipeline.training.inputs import Arrays
from pipeline.training.letters.inputs import RussianWords
from udarenie.guesser.encoding import UNTOLD
from udarenie.guesser.guesser import Guesser


class Run(NamedTuple):
    train: RussianWords
    test: np.ndarray


def plan_runs(words: pa.Table, splits: pa.Table) -> dict[str, Run]:
    used = pc.not_equal(splits["split_form"], "none")
    words, splits = words.filter(used), splits.filter(used)
    examples = _examples(words, splits["family"].to_numpy())
    runs = {"full": Run(examples, examples.words)}
    for split in SPLITS_BY:
        test = pc.equal(splits[f"split_{split}"], "test").to_numpy()
        if test.any() and not test.all():
            runs[split] = Run(examples[~test], examples.words[test])
    return runs


def guess_runs(runs: dict[str, Run], weights: dict[str, Arrays]) -> pa.Table:
    return pa.concat_tables(_guess(name, Guesser(weights[name]), run.test) for name, run in runs.items())


def _guess(run: str, guesser: Guesser, words: np.ndarray) -> pa.Table:
    answers = np.zeros((3, len(words)), np.int8)
    for rows, _, scores in guesser.score(words.tolist()):
        answers[:, rows] = [scores.classes.argmax(axis=1), *np.add(scores.pairs(), 1)]
    classes, main, secondary = answers
    columns = {"class": pa.array(CLASS_NAMES).take(classes), "main": main, "secondary": secondary}
    return pa.table({"run": pa.repeat(run, len(words)), "word": pa.array(words, pa.string()), **columns})


def _examples(words: pa.Table, families: np.ndarray) -> RussianWords:
    readings = words["readings"]
    mains = np.zeros(len(words), np.int32)
    syllables = pc.struct_field(pc.list_flatten(readings), "main").to_numpy().astype(np.int32)
    np.bitwise_or.at(mains, pc.list_parent_indices(readings).to_numpy(), 1 << syllables - 1)
    return RussianWords(
        words=words["word"].to_numpy(),
        lengths=lengths(words["syllables"]),
        mains=mains,
        secondary=pc.struct_field(pc.list_element(readings, 0), "secondary").to_numpy(),
        classes=pc.index_in(words["class"], pa.array(CLASS_NAMES)).to_numpy(),
        families=families,
        kinds=np.full(len(words), UNTOLD),
        emphasis=np.ones(len(words)),
    )
