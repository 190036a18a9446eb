"""Setting the networks' answers against the dictionary's, for each step and for the whole algorithm."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.paper.datasets.groups import STRESS_FINDERS, Group
from pipeline.paper.datasets.tables import LABELS
from pipeline.paper.estimate.tables import WHOLE
from pipeline.paper.networks.tables import PREDICTIONS, RUNS, UNSCORED, result_table

_CLASSES = ["C0", "C1", "C2"]
_PAIR = 16
"""Stresses are coded as first + 16 × second."""


def said_by(groups: list[Group], words: pa.ChunkedArray) -> dict[str, np.ndarray]:
    """For each run, the class and the stresses that these networks give each word, or -1."""
    said = {run: np.full((len(words), 2), UNSCORED, np.int16) for run in RUNS}
    if not groups:
        return said
    predictions = [result_table(group, PREDICTIONS).arrow() for group in groups]
    rows = pc.index_in(pa.concat_tables(predictions)["word"], words).to_numpy()
    ends = np.cumsum([len(table) for table in predictions])
    for group, table, members in zip(groups, predictions, np.split(rows, ends[:-1]), strict=True):
        labels = group.table(LABELS).read().set_index("label")
        for run in RUNS:
            given = table[run].to_numpy()
            said[run][members[given != UNSCORED]] = _coded(labels)[labels.index.get_indexer(given[given != UNSCORED])]
    return said


def guessed(guesses: pa.Table, words: pa.Table, run: str) -> tuple[np.ndarray, np.ndarray]:
    """What the guesser says, as two steps. Like the stress finders, it is tried on every word of their classes."""
    guesses = guesses.filter(pc.field("run") == run)
    rows = pc.index_in(guesses["word"], words["word"]).to_numpy()
    main, secondary = (guesses[name].to_numpy() for name in ("main", "secondary"))
    two = pc.equal(words["class"], "C2").to_numpy()[rows]
    pairs = {"first": np.where(two, np.minimum(main, secondary), main), "second": two * np.maximum(main, secondary)}
    first, second = np.full((2, len(words), 2), UNSCORED, np.int16)
    second[rows] = _coded(pd.DataFrame({"class": guesses["class"].to_pandas(), **pairs}))
    first[rows] = second[rows] * [1, 0]
    return first, second


def hold_trials(words: pd.DataFrame, first: np.ndarray, second: np.ndarray) -> Iterator[tuple[str, pd.DataFrame]]:
    """For each task, the words that one run was tried on, with the `truth`, what it `said`, and if it is `right`.

    `first` and `second` are what the two steps said. A stress finder has answered only words of its own
    class, which is enough: any other word that is sent to it is already wrong.
    """
    true_class, true_stress = _coded(words).T
    classed, class_right = first[:, 0] != UNSCORED, first[:, 0] == true_class
    # The first network of the merged and padded layouts tells stresses itself.
    stress = np.where(class_right & (first[:, 1] > 0), first[:, 1], second[:, 1])
    evident = (words["class"] == "C2").to_numpy() & (words["length"] == 2).to_numpy()
    answered, stress_right = stress != UNSCORED, (stress == true_stress) | evident

    def trial(rows: np.ndarray, truth: np.ndarray, said: np.ndarray, right: np.ndarray) -> pd.DataFrame:
        columns = {"syllables": words["length"], "family": words["family"], "truth": truth, "said": said}
        return pd.DataFrame({**columns, "right": right})[rows]

    yield "initial", trial(classed, true_class, first[:, 0], class_right)
    for number, name in enumerate(_CLASSES):
        members = true_class == number
        if name in STRESS_FINDERS:
            yield STRESS_FINDERS[name], trial(members & answered & ~evident, true_stress, stress, stress_right)
        settled = answered | evident | ~class_right | (name == "C0")
        right = class_right & (stress_right | (name == "C0"))
        yield WHOLE[name], trial(members & classed & settled, true_class, first[:, 0], right)


def summarise(words: pd.DataFrame, run: str, task: str, trial: pd.DataFrame) -> tuple[pd.DataFrame, ...]:
    """A trial's rows for the tables of outcomes, confusions and mistakes. The last two are for steps only."""
    outcomes = trial[["syllables", "family", "right"]].join(words["word"])
    if task in WHOLE.values():
        trial = trial[:0]
    confusions = trial.groupby(["syllables", "truth", "said"]).size().reset_index(name="words")
    mistakes = trial[~trial["right"]].join(words["word"])
    name = _CLASSES.__getitem__ if task == "initial" else _name_stresses
    for frame in (confusions, mistakes):
        frame[["truth", "said"]] = frame[["truth", "said"]].map(name).astype(str)
    return tuple(frame.assign(run=run, task=task) for frame in (outcomes, confusions, mistakes))


def _coded(answers: pd.DataFrame) -> np.ndarray:
    stresses = answers["first"].astype(int) + _PAIR * answers["second"].astype(int)
    return np.column_stack([pd.Index(_CLASSES).get_indexer(answers["class"]), stresses])


def _name_stresses(code: int) -> str:
    return ",".join(str(syllable) for syllable in (code % _PAIR, code // _PAIR) if syllable)
