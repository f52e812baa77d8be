import numpy as np
import pytest
from scipy.sparse import csr_array

from tests.helpers import counts_text
from thesaurus_gui import Filter
from thesaurus_gui.engine.base.progress import silent
from thesaurus_gui.engine.similarity import all_pairs, products, shortlist
from thesaurus_gui.engine.similarity.measures import parse_measure
from thesaurus_gui.engine.similarity.postings import Sparse
from thesaurus_gui.engine.similarity.ranking import _lowest, rank
from thesaurus_gui.engine.store.lexicon import POS_CODES


def every_row(thesaurus, measure, contexts="combined", k=10):
    model = thesaurus._model
    space = model.space(parse_measure(measure), contexts)
    return list(all_pairs.all_neighbors(model.lookup, space, k, False, silent))


@pytest.fixture
def small(build, monkeypatch):
    monkeypatch.setattr(all_pairs, "FEWEST_WORDS_TO_SHORTLIST", 0)
    rng = np.random.default_rng(0)
    rows = [rng.choice(40, rng.integers(1, 15), replace=False) for _ in range(150)]
    table = {f"w{u}": {f"c{a}": rng.integers(1, 99) for a in row} for u, row in enumerate(rows)}
    return build({"table.tsv": counts_text(table)}, format="counts")


def test_the_exact_mode_gives_each_word_its_query(small):
    rows = every_row(small, "l1")  # No cosine, so exact all the same.
    assert small._model.lookup.words([word for word, *_ in rows]) == small.words()
    for word, (_, _, scores) in zip(small.words(), rows, strict=True):
        assert scores.tolist() == [n.score for n in small.neighbors(word, "l1", k=10)]


@pytest.mark.parametrize("k", [3, 1_000])
@pytest.mark.parametrize(
    "limits", [{}, {"TILE_CELLS": 300, "_MOST_PAIRS": 500}, {"MOST_WORDS": 64}]
)
def test_shortlists_that_cut_nothing_are_exact_in_any_tiles(small, monkeypatch, limits, k):
    for name, value in limits.items():
        monkeypatch.setattr(all_pairs, name, value)
    for word, (_, _, scores) in zip(
        small.words(), every_row(small, "cosine-ppmi", k=k), strict=True
    ):
        expected = [n.score for n in small.neighbors(word, "cosine-ppmi", k=k)]
        assert scores.tolist() == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("measure", ["recommended", "unit-euclidean:ppmi"])
def test_shortlists_keep_most_neighbours_and_exact_scores(sample, monkeypatch, measure):
    monkeypatch.setattr(shortlist, "SHORTEST_LIST", 40)
    model, kept = sample._model, []
    space = model.space(parse_measure(measure), "classic")
    rows = every_row(sample, measure, "classic")
    assert model.lookup.words([word for word, *_ in rows]) == sample.words()
    for word, quick, quick_scores in rows[::7]:
        pos = POS_CODES[model.lexicon.pos[word]]
        exact, scores = rank(model.lookup, space, space.vector(word), word, pos, 10, Filter())
        _, here, there = np.intersect1d(exact, quick, return_indices=True)
        assert np.allclose(scores[here], quick_scores[there], atol=1e-6)
        kept += np.isin(exact, quick).tolist()
    assert 0.95 <= np.mean(kept) < 1


@pytest.mark.parametrize("seed", range(5))
def test_products_against_dense_ones(monkeypatch, seed):
    monkeypatch.setattr(products, "_PAIRS_AT_ONCE", 11)
    rng = np.random.default_rng(seed)
    xs, ys = (
        rng.random((n, 30), np.float32) * (rng.random((n, 30)) < rng.random((n, 1)) ** 2)
        for n in (9, 14)
    )
    queries, rows = (
        Sparse(each.indptr.astype(np.int64), each.indices.astype(np.uint32), each.data)
        for each in map(csr_array, (xs, ys))
    )
    candidates = rng.integers(-1, 14, (9, 6), np.int32)
    expected = np.take_along_axis(xs.astype(float) @ ys.T, candidates, 1) * (candidates >= 0)
    assert products.products(queries, rows, candidates, 30) == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize("k", [1, 7, 300])
def test_the_lowest_costs_come_with_their_ties(k):
    rng = np.random.default_rng(k)
    costs, keep = rng.integers(-40, 40, 200).astype(np.float32), rng.random(200) < 0.7
    expected = np.flatnonzero(keep & (costs <= np.sort(costs[keep])[:k].max()))
    assert np.array_equal(_lowest(costs, keep, k), expected)
