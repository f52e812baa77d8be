import math
import warnings
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import numpy as np
import pytest

from thesaurus_gui import ThesaurusError, UnknownWord

METHODS = ["pca", "mds", "tsne"]
KINDS = [["army", "navy", "militia", "troop"], ["tax", "tariff", "revenue", "duty"]]
WORDS = [*KINDS[0], *KINDS[1]]


def places(points):
    return np.array([(point.x, point.y) for point in points])


@pytest.mark.parametrize("measure", ["recommended", "kl", "confusion", "minmax-gew"])
@pytest.mark.parametrize("method", METHODS)
def test_words_of_a_kind_lie_together(sample, method, measure):
    found = dict(zip(WORDS, places(sample.project(WORDS, method, measure)), strict=True))
    inside = [math.dist(found[a], found[b]) for kind in KINDS for a, b in combinations(kind, 2)]
    across = [math.dist(found[a], found[b]) for a in KINDS[0] for b in KINDS[1]]
    assert np.mean(inside) < np.mean(across)


@pytest.mark.parametrize("method", METHODS)
def test_a_word_has_its_place_whatever_the_order(sample, method):
    points = sample.project(WORDS, method)
    assert [point.word.word for point in points] == WORDS
    assert sample.project([*WORDS[::-1], WORDS[0]], method) == [*points[::-1], points[0]]
    assert (places(points).max(axis=0) >= -places(points).min(axis=0)).all()


def test_pca_is_that_of_the_unit_vectors(from_counts):
    counts = np.random.default_rng(0).integers(1, 30, (5, 4))
    words = ["ant", "bee", "cat", "dog", "eel"]
    table = from_counts(["red", "tan", "big", "wet"], **dict(zip(words, counts, strict=True)))
    unit = counts / np.linalg.norm(counts, axis=1, keepdims=True)
    u, s, _ = np.linalg.svd(unit - unit.mean(axis=0), full_matrices=False)
    found = places(table.project(words, "pca", "cosine:freq"))
    assert np.abs(found) == pytest.approx(np.abs(u * s)[:, :2], abs=1e-4)


@pytest.mark.parametrize("measure", ["avg-kl", "l1", "unit-euclidean:ppmi"])
def test_mds_shows_three_words_at_their_true_distances(sample, measure):
    for a, b in combinations(sample.project(["army", "navy", "tax"], "mds", measure), 2):
        expected = sample.score(a.word, b.word, measure)
        assert math.dist((a.x, a.y), (b.x, b.y)) == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("method", METHODS)
def test_few_empty_and_identical_words(build, method):
    lines = [f"The {animal} drank milk." for animal in ("cat", "dog", "fox", "hen")]
    thesaurus = build("\n\n".join([*lines, "A farmer sold wheat.", "Zebra.", "Yak."]))

    def project(*words):
        return places(thesaurus.project(words, method, "cosine:freq", "window:2"))

    assert thesaurus.project([], method) == []
    assert project("cat").tolist() == [[0, 0]]
    assert project("cat", "dog", "fox", "hen") == pytest.approx(np.zeros((4, 2)), abs=1e-6)
    one, other = project("cat", "farmer")
    assert one[0] == pytest.approx(-other[0]) and one[0] != 0 and one[1] == other[1] == 0
    assert np.isfinite(project("zebra", "yak")).all()
    assert np.isfinite(project("zebra", "yak", "cat", "dog", "farmer")).all()


@pytest.mark.parametrize("method", METHODS)
def test_words_that_are_all_equally_far_apart(from_counts, method):
    names = [first + second for first in "bcdf" for second in "aeiouyz"]
    rows = dict(zip([f"w{name}" for name in names], 5 * np.eye(len(names), dtype=int), strict=True))
    found = places(from_counts(names, **rows).project(rows, method, "cosine:freq"))
    assert np.isfinite(found).all() and found.any(axis=0).all()


def test_maps_in_several_threads_leave_the_warning_filters_alone(sample):
    expected, filters = sample.project(WORDS, "mds"), [*warnings.filters]
    with ThreadPoolExecutor(4) as pool:
        maps = list(pool.map(lambda _: sample.project(WORDS, "mds"), range(24)))
    assert maps == [expected] * 24
    assert warnings.filters == filters


def test_mistakes(sample):
    with pytest.raises(ThesaurusError, match="pca, mds, tsne"):
        sample.project(WORDS, "umap")
    with pytest.raises(UnknownWord):
        sample.project(["army", "qwertyuiop"])
    with pytest.raises(ThesaurusError, match="up to 300 words"):
        sample.project(sample.words(301))
