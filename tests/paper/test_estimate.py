import numpy as np
import pandas as pd
import pytest

from pipeline.paper.estimate import formula, frequency, paper
from pipeline.paper.estimate.accuracies import measure
from pipeline.paper.estimate.frequency import coverage, lemma_frequencies, syllable_weights
from pipeline.paper.estimate.scores import score
from pipeline.paper.estimate.settings import FrequencySettings
from pipeline.paper.estimate.summary import TABLE_4
from pipeline.paper.estimate.tables import CONFUSIONS, TALLIES
from pipeline.paper.estimate.trials import hold_trials


@pytest.mark.parametrize("run", ["full", "form"])
@pytest.mark.parametrize("name", ["C1", "C2"])
def test_the_formula_gives_the_papers_table_5(run, name):
    """The paper rounds: its own Table 4 gives 0.8861 where it prints 0.8863."""
    found = formula.p_run(TABLE_4, paper.FIGURE_4, run, name).item()
    assert found == pytest.approx(paper.TABLE_5[run][name], abs=0.00025)


@pytest.mark.parametrize("name", ["C1", "C2"])
def test_the_formula_gives_the_papers_estimates(name):
    found = formula.p_class(TABLE_4, paper.FIGURE_4, paper.COVERAGE, "form", name).item()
    assert found == pytest.approx(paper.ESTIMATES[name], abs=0.00025)


def test_what_was_not_measured_is_neither_right_nor_wrong():
    assert formula.weighted(np.array([0.5, 0.25, 0.25]), np.array([0.9, np.nan, 0.6])) == pytest.approx(0.8)
    assert np.isnan(formula.p_run(TABLE_4 * np.nan, paper.FIGURE_4, "form", "C2").item())


def test_weights_and_coverage_from_the_papers_kind_of_list(monkeypatch):
    text = (
        "Lemma\tPoS\tFreq(ipm)\nи\tconj\t900\nелка\ts\t10\nМосква\ts\t5\nстекло\ts\t10\nстекло\tv\t5\nдорога\ts\t10\n"
    )
    monkeypatch.setattr(frequency, "read_source", lambda _: text.encode())
    lemmas = lemma_frequencies(FrequencySettings(source="rnc-frequency", lemmas=1))
    assert syllable_weights(lemmas).tolist() == [0.75, 0.25] + [0] * 9
    assert coverage(lemmas, ["и", "ёлка", "дорога", "абажур"]) == 0.5


def test_wordfreq_gives_lemmas_not_forms():
    lemmas = set(lemma_frequencies(FrequencySettings(source="wordfreq", lemmas=300))["lemma"])
    assert {"человек", "год"} <= lemmas
    assert not {"люди", "года"} & lemmas


def test_the_whole_algorithm_needs_both_steps_right():
    rows = [("C1", 2, 0, 3)] * 3 + [("C2", 1, 2, 2), ("C2", 1, 3, 3), ("C0", 0, 0, 3), ("C1", 1, 0, 3)]
    words = pd.DataFrame(rows, columns=["class", "first", "second", "length"]).assign(family=0)
    first = np.array([[1, 0], [1, 0], [0, 0], [2, 0], [1, 0], [0, 0], [-1, -1]])
    second = np.array([[1, 2], [1, 1], [1, 2], [-1, -1], [2, 1 + 16 * 3], [-1, -1], [-1, -1]])
    assert {task: trial["right"].tolist() for task, trial in hold_trials(words, first, second)} == {
        "initial": [True, True, False, True, False, True],
        "one_stress": [True, False, True],
        "two_stress": [True],
        "whole_C0": [True],
        "whole_C1": [True, False, False],
        "whole_C2": [True, False],
    }


def test_scores_hold_the_baseline_and_the_recalls():
    cell = ("full", "initial", 2)
    tallies = TALLIES.from_rows([(*cell, number, 1, int(number < 80)) for number in range(100)])
    answers = [("C1", "C1", 70), ("C1", "C0", 10), ("C0", "C0", 10), ("C0", "C1", 10)]
    confusions = CONFUSIONS.from_rows([(*cell, *row) for row in answers])
    [found] = score(measure(tallies.to_pandas()), confusions.to_pandas()).itertuples()
    assert (found.accuracy, found.majority, found.recall_C0, found.recall_C1) == (0.8, 0.8, 0.5, 0.875)
    assert found.low < 0.75 < 0.85 < found.high
