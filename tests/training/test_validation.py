import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.core.errors import PipelineError
from pipeline.training.bootstrap import Bootstrap, Estimate
from pipeline.training.folds import assign_folds


@given(st.lists(st.integers(1, 3), min_size=20, max_size=50), st.integers(0, 100))
def test_folds_keep_units_whole_and_are_about_equal(sizes, seed):
    units = np.repeat(np.arange(len(sizes)), sizes)
    folds = assign_folds(units, 4, seed, "units")
    assert len(set(zip(units, folds, strict=True))) == len(sizes)
    assert np.abs(np.bincount(folds)[1:] - len(units) / 4).max() <= 3


def test_too_few_units_are_named():
    with pytest.raises(PipelineError, match="2 sentences are too few for 4 folds"):
        assign_folds(np.array([1, 1, 2]), 4, 0, "sentences")


@pytest.mark.parametrize("copies", [1, 10])
def test_an_interval_is_as_wide_as_its_units_allow(copies):
    units = np.repeat(np.arange(400), copies)
    found = Estimate.of(Bootstrap(units).ratio(units % 2, np.ones(len(units))))
    assert found == pytest.approx((0.5, 0.5 - 0.049, 0.5 + 0.049), abs=0.005)
