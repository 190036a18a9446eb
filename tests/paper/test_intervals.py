"""The intervals hold the truth as often as they say, by simulation, and too few words give no figure."""

from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy.stats import binomtest

from pipeline.paper.estimate import formula, paper
from pipeline.paper.estimate.accuracies import ANY_LENGTH, measure
from pipeline.paper.estimate.comparison import compare
from pipeline.paper.estimate.evaluation import tally
from pipeline.paper.estimate.figures import Figures
from pipeline.paper.estimate.settings import EstimateSettings
from pipeline.paper.estimate.summary import details, metrics

SETTINGS = EstimateSettings(model="networks", min_families=20, min_weight=0.8)
WEIGHTS = np.array([0.5, 0.3, 0.2, *[0] * 8])
TRIALS = 150
LEAST_COVERAGE = 0.92
"""Of 150 trials, honest 95% intervals hold the truth in fewer than this about one time in thirty."""
P_1 = partial(formula.p_run, weights=WEIGHTS, run="lemma", word_class="C1")


def tallies(words, right, syllables=2, task="one_stress"):
    columns = {"syllables": syllables, "family": range(len(words)), "words": words, "right": right}
    return pd.DataFrame({"run": "lemma", "task": task, **columns})


def cell(words, right):
    return measure(tallies(words, right)).of_cell("lemma", "one_stress", 2)


@pytest.mark.parametrize(("right", "words"), [(0, 1), (1, 1), (3, 3), (0, 10), (80, 100)])
def test_independent_words_get_the_exact_interval(right, words):
    found = cell([1] * words, [1] * right + [0] * (words - right))
    assert found == pytest.approx((right / words, *binomtest(right, words).proportion_ci()), abs=0.035)


@pytest.mark.parametrize("forms", [10, 100_000])
def test_forms_that_err_together_count_as_one_word(forms):
    assert cell([forms] * 10, [forms] * 8 + [0] * 2) == pytest.approx(cell([1] * 10, [1] * 8 + [0] * 2))


def draw_families(random, count, accuracy):
    """Sizes as unequal as a noun's and a verb's, and forms that mostly err together."""
    words = random.choice([1, 2, 10, 60], count, p=[0.3, 0.3, 0.3, 0.1])
    return words, random.binomial(words, random.beta(0.3 * accuracy, 0.3 * (1 - accuracy), count))


def draw_run(random, families, accuracy):
    """Both steps on one set of families, which are of three lengths."""
    lengths = random.integers(2, 5, families)
    steps = {"initial": 0.97, "one_stress": accuracy}
    return pd.concat(tallies(*draw_families(random, families, true), lengths, task) for task, true in steps.items())


@pytest.mark.parametrize(("families", "accuracy"), [(1, 0.6), (3, 0.95), (25, 0.7), (25, 0.98), (1000, 0.85)])
def test_intervals_cover_the_truth(families, accuracy):
    random = np.random.default_rng(0)
    runs = [measure(draw_run(random, families, accuracy)) for _ in range(TRIALS)]
    for truth, estimates in [
        (accuracy, [run.of_cell("lemma", "one_stress", ANY_LENGTH) for run in runs]),
        (0.97 * accuracy, [run.estimate(P_1) for run in runs]),
    ]:
        values, lows, highs = np.transpose(estimates)
        assert np.mean((lows <= truth) & (truth <= highs)) >= LEAST_COVERAGE
        if families == 1000:  # With enough words they are not needlessly wide either.
            assert np.mean(highs - lows) < 1.6 * 2 * 1.96 * np.std(values)


@pytest.mark.parametrize("families", [5, 300])
def test_paired_intervals_cover_the_true_gain(families):
    """The new run mends a fifth of the families' errors, and spoils one family in fifty."""
    random, held = np.random.default_rng(0), []
    for _ in range(TRIALS):
        words, old = draw_families(random, families, 0.7)
        new = np.select([random.random(families) < 0.02, random.random(families) < 0.2], [0, words], old)
        before, after = (measure(tallies(words, right)) for right in (old, new))
        gain = after.gain_over(before, lambda table: table["lemma", "one_stress", 2].to_numpy())
        held.append(gain.low <= 0.98 * (0.7 + 0.2 * 0.3) - 0.7 <= gain.high)
    assert np.mean(held) >= LEAST_COVERAGE


def outcomes(right, word_class="C1", lengths=(2, 3, 4), first=0):
    """Words of their own families, each tested in every run. All get their class, and some their stresses."""
    numbers = np.arange(first, first + len(right))
    columns = {"syllables": np.array(lengths)[numbers % len(lengths)], "word": numbers.astype(str), "family": numbers}
    finder = {"C1": "one_stress", "C2": "two_stress"}[word_class]
    return pl.concat(
        pl.DataFrame({"run": run, "task": task, **columns, "right": answers})
        for run in ("full", "form", "lemma")
        for task, answers in [("initial", [True] * len(right)), (finder, right), (f"whole_{word_class}", right)]
    )


def figures(*parts):
    return Figures(measure(tally(pl.concat(parts))), paper.FIGURE_4, 0.1, SETTINGS)


def test_one_wrong_test_word_gives_no_estimate():
    found = figures(outcomes([True] * 300), outcomes([False], "C2", [3], first=300))
    shown = metrics(found, {}, 32)
    assert (shown["P_C2"], shown["P_C2_95"], shown["end_to_end"]["form"]["C2"]) == (None, "too few: n=1", None)
    assert details(found)["C2"]["P_C_interval"]["form"] == [None, None]
    assert shown["P_C1"] == 1


def test_lengths_that_were_not_tested_widen_the_interval_or_leave_no_estimate():
    """Words of five syllables or more have 9% of the weight, and those of three or more 55%."""
    assert figures(outcomes([True] * 3000)).p_class("form", "C1").estimate.low == pytest.approx(0.905, abs=0.005)
    assert not figures(outcomes([True] * 3000, lengths=[2])).p_class("form", "C1").measurable


def compared(old, new):
    return compare(old, new, WEIGHTS, 0.5, SETTINGS)


def test_pairing_finds_a_gain_that_separate_intervals_would_hide():
    old, new = (outcomes([number % 100 < share for number in range(3000)]) for share in (70, 71))
    found = compared(old, new)["end_to_end.lemma.C1"]
    assert (found.old, found.new, found.words, found.verdict) == (0.7, 0.71, 3000, "better")
    assert figures(old).end_to_end("lemma", "C1").estimate.high > 0.71
    assert compared(new, old)["P_C1"].verdict == "worse"
    assert {difference.verdict for difference in compared(old, old).values()} == {"unclear", "too few"}


def test_only_shared_words_are_compared():
    old, new = outcomes([False] * 50 + [True] * 50), outcomes([True] * 50 + [False] * 50, first=50)
    found = compared(old, new)["end_to_end.form.C1"]
    assert (found.old, found.new, found.words) == (1, 1, 50)
    assert {found.verdict for found in compared(old, outcomes([True], first=500)).values()} == {"too few"}
