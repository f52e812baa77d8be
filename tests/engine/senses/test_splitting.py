from itertools import pairwise

import numpy as np
import pytest

from thesaurus_gui.engine.senses import learning
from thesaurus_gui.engine.senses.axes import main_axes, of_length_one
from thesaurus_gui.engine.senses.splitting import sense_groups


def crowds(seed, sizes=(60, 25, 10)):
    random = np.random.default_rng(seed)
    senses = random.permutation(np.repeat(range(len(sizes)), sizes))
    noise = 0.4 * random.normal(size=(len(senses), 16))
    return of_length_one(random.normal(size=(len(sizes), 16))[senses] + noise), senses


class Distance:
    def __init__(self, vectors):
        self.vectors = vectors

    def __call__(self, groups):
        centres = np.array([self.vectors[each].mean(axis=0) for each in groups])
        return np.linalg.norm(centres[:, None] - centres, axis=2)

    def enough(self, widest):
        return 0.8


@pytest.mark.parametrize("seed", range(3))
def test_one_more_sense_divides_one_and_leaves_the_others(seed):
    vectors, senses = crowds(seed)
    counts = None, *range(1, 15)
    usual, *asked = ({*map(frozenset, sense_groups(vectors, Distance(vectors), n))} for n in counts)
    assert usual == {frozenset(np.flatnonzero(senses == each)) for each in range(3)}
    assert [*map(len, asked)] == [*counts[1:]]
    for fewer, more in pairwise(asked):
        assert fewer - more == {frozenset().union(*more - fewer)}


@pytest.mark.parametrize("seed", range(3))
def test_regression_is_that_of_scikit_learn(seed):
    from sklearn.linear_model import Ridge

    vectors, senses = crowds(seed, (4, 4, 4))
    slopes, offsets = learning._regression(vectors, np.eye(3)[senses], np.full(12, 0.3))
    plain = Ridge(learning.RIDGE).fit(vectors, np.eye(3)[senses], np.full(12, 0.3))
    assert np.allclose(slopes, plain.coef_.T) and np.allclose(offsets, plain.intercept_)


def test_lines_beyond_the_core_leave_its_guesses_alone(monkeypatch):
    monkeypatch.setattr(learning, "_LINES_AT_ONCE", 7)
    vectors, senses = crowds(0)
    tagged = np.unique(senses, return_index=True)[1]
    teaching = learning.Teaching(vectors[tagged], senses[tagged], np.ones(3))
    core, every = (learning.Sorter(vectors[:n], 70).chances(teaching) for n in (70, 95))
    assert np.allclose(core, every[:70]) and (every.argmax(axis=1) == senses).all()


def test_main_axes_span_the_principal_ones():
    rows = np.random.default_rng(0).normal(size=(200, 12)) * [30, 20, *[1] * 10] + 50
    exact = np.linalg.svd(rows - rows.mean(axis=0))[2][:2]
    assert np.linalg.norm(exact @ np.linalg.qr(main_axes(rows, 3))[0], axis=1).min() > 0.999
