import numpy as np
import pytest

from thesaurus_gui.engine.analysis.row_sums import best_column, zero_rows
from thesaurus_gui.engine.base.kernels import kernel


@kernel
def best(weights, rows):
    return best_column(weights, rows)


@pytest.mark.parametrize("columns", [32, 64])
def test_the_last_of_the_highest_sums_wins(columns):
    rng = np.random.default_rng(columns)
    weights = zero_rows(40, columns)
    assert weights.ctypes.data % 64 == 0
    weights[:] = rng.integers(-4, 2, weights.shape)
    for size in rng.integers(1, 25, 200):
        rows = rng.integers(0, 40, size, np.int32)
        assert best(weights, rows) == columns - 1 - weights[rows].sum(axis=0)[::-1].argmax()


def test_too_many_tags_are_refused():
    with pytest.raises(ValueError, match="64 tags at most"):
        zero_rows(1, 65)
