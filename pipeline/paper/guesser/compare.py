"""The guesser on the paper's task: the same words, the same three runs, and no word looked up."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.core.arrays import lengths
from pipeline.paper.corpus.tables import CLASS_NAMES
from pipeline.paper.datasets.tables import SPLITS_BY
from pipeline.training.letters.examples import Examples
from pipeline.training.letters.settings import Recipe
from pipeline.training.workers import run_jobs
from udarenie.guesser.encoding import UNTOLD
from udarenie.guesser.guesser import Guesser


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    examples: Examples
    test: np.ndarray

    @property
    def cost(self) -> int:
        return self.recipe.schedule.steps

    def run(self) -> pa.Table:
        from pipeline.training.letters.fit import fit  # Only workers pay for TensorFlow.

        answers = np.zeros((3, len(self.test)), np.int8)
        for rows, _, scores in Guesser(fit(self.examples, self.recipe)[1]).score(self.test.tolist()):
            answers[:, rows] = [scores.classes.argmax(axis=1), *np.add(scores.pairs(), 1)]
        classes, main, secondary = answers
        columns = {"class": pa.array(CLASS_NAMES).take(classes), "main": main, "secondary": secondary}
        return pa.table({"word": pa.array(self.test, pa.string()), **columns})


def guess_runs(words: pa.Table, splits: pa.Table, recipe: Recipe) -> pa.Table:
    used = pc.not_equal(splits["split_form"], "none")
    words, splits = words.filter(used), splits.filter(used)
    examples = _examples(words, splits["family"].to_numpy())
    jobs = {"full": Job(recipe, examples, examples.words)}
    for split in SPLITS_BY:
        test = pc.equal(splits[f"split_{split}"], "test").to_numpy()
        if test.any() and not test.all():
            jobs[split] = Job(recipe, examples[~test], examples.words[test])
    answers = run_jobs(jobs, "Training the guesser").items()
    return pa.concat_tables(table.append_column("run", pa.repeat(run, len(table))) for run, table in answers)


def _examples(words: pa.Table, families: np.ndarray) -> Examples:
    readings = words["readings"]
    mains = np.zeros(len(words), np.int32)
    syllables = pc.struct_field(pc.list_flatten(readings), "main").to_numpy().astype(np.int32)
    np.bitwise_or.at(mains, pc.list_parent_indices(readings).to_numpy(), 1 << syllables - 1)
    return Examples(
        words=words["word"].to_numpy(),
        lengths=lengths(words["syllables"]),
        mains=mains,
        secondary=pc.struct_field(pc.list_element(readings, 0), "secondary").to_numpy(),
        classes=pc.index_in(words["class"], pa.array(CLASS_NAMES)).to_numpy(),
        families=families,
        kinds=np.full(len(words), UNTOLD),
        emphasis=np.ones(len(words)),
    )
