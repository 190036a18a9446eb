"""Errors by vowel, syllable and word, in draws of whole families."""

import numpy as np
import polars as pl

from pipeline.slovene.letters import ACCENTS, PROBLEMS
from pipeline.slovene.tables import FOLDS, SETS
from pipeline.training.bootstrap import Bootstrap

Run = tuple[str, str]
"""A method, and what it was given."""
NETWORK: Run = "Network", "tags"


class Scores:
    """`errors[run][unit]` has the error, and then its draws. A word is wrong if any of its syllables is."""

    def __init__(self, forms: pl.DataFrame, syllables: pl.DataFrame, said: pl.DataFrame) -> None:
        self.forms = forms
        self.syllables = syllables.join(forms.select("form", "family", "fold"), "form").sort("form", "syllable")
        self._bootstrap = Bootstrap(self.syllables["family"].to_numpy())
        runs = said.sort("form", "syllable").partition_by("method", "attributes", as_dict=True)
        self.errors = {(str(key[0]), str(key[1])): self._errors(runs[key]["said"]) for key in sorted(runs)}
        learners = {method for method, given in self.errors if given == "basic"}
        self.learners = sorted(learners, key=lambda method: (self._least(method), method))
        """The best first."""

    def best(self, attributes: str) -> Run:
        return min(((method, attributes) for method in self.learners), key=self._word_error)

    def best_of_all(self) -> Run:
        return min(map(self.best, SETS), key=self._word_error)

    def _least(self, method: str) -> float:
        return min(self._word_error((method, given)) for given in SETS)

    def _word_error(self, run: Run) -> float:
        return self.errors[run]["word"][0]

    def _errors(self, said: pl.Series) -> dict[str, np.ndarray]:
        truth, first = pl.col("accent").cast(pl.Enum(ACCENTS)).to_physical(), pl.col("syllable") == 1
        wrong, misplaced = pl.col("said") != truth, (pl.col("said") > 0) != (truth > 0)
        units = {
            **{problem: (wrong, pl.col("nucleus") == problem) for problem in PROBLEMS},
            "syllable": (wrong, pl.col("syllable") > 0),
            "word": (wrong.any().over("form"), first),
            "place": (misplaced.any().over("form"), first),
            **{f"fold_{fold}": (wrong.any().over("form"), first & (pl.col("fold") == fold)) for fold in FOLDS},
        }
        rows = self.syllables.with_columns(said=said)
        flags = {unit: rows.select(bad=bad & counted, counted=counted) for unit, (bad, counted) in units.items()}
        return {unit: self._bootstrap.ratio(*found.to_numpy().T) for unit, found in flags.items()}
