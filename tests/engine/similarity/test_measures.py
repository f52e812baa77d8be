"""Every weighting with every similarity, against dense arrays written from the formulas."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import counts_text
from thesaurus_gui import Contexts, Filter, ThesaurusError
from thesaurus_gui.engine.similarity import index
from thesaurus_gui.engine.similarity.measures import NAMED_MEASURES, SIMILARITIES
from thesaurus_gui.engine.similarity.postings import _log
from thesaurus_gui.engine.similarity.weightings import WEIGHTINGS, Cells


def dense_weights(f, name):
    fu, fa, n = f.sum(1, keepdims=True), f.sum(0, keepdims=True), f.sum()
    with np.errstate(all="ignore"):
        pmi = np.log2(f * n / (fu * fa))
        t = np.log((f > 0).sum(0)) / np.log(len(f))
        entropy = -np.nansum(f / fa * np.log2(f / fa), axis=0)
        m = np.minimum(fu, fa)
        weights = {
            "freq": f,
            "binary": np.ones_like(f),
            "ln": np.log(f),
            "ruge": np.log(f) * 4 * t * (1 - t),
            "prob": f / fu,
            "gew": np.log2(f + 1) * (1 - entropy / np.log2(n)),
            "ppmi": pmi,
            "sppmi": pmi - 1,
            "ppmi-smooth": np.log2(f / fu / (fa**0.75 / (fa**0.75).sum())),
            "ppmi-discount": pmi * f / (f + 1) * m / (m + 1),
            "logdice": 14 + np.log2(2 * f / (fu + fa)),
        }[name]
        return np.where((f > 0) & (weights > 1e-9), weights, 0)


def divergence(p, q):
    return (p[p > 0] * np.log(p[p > 0] / q[p > 0])).sum()


def dense_score(name, x, y, f, v):
    """The score, and each context's term."""
    p, q, pa, both = x / x.sum(), y / (y.sum() or 1), f.sum(0) / f.sum(), (x > 0) & (y > 0)
    xu, yu = x / np.linalg.norm(x), y / (np.linalg.norm(y) or 1)
    sketch = both * np.maximum(0, x + y - (x - y) ** 2 / 50)
    with np.errstate(all="ignore"):
        mixture = np.where(both, p * np.log(1 + q / p) + q * np.log(1 + p / q), 0)
    return {
        "minmax": (np.minimum(x, y).sum() / np.maximum(x, y).sum(), np.minimum(x, y)),
        "cosine": (xu @ yu, x * y),
        "lin": ((x + y)[both].sum() / (x.sum() + y.sum()), both * (x + y)),
        "sketch": (sketch.sum() / (x.sum() + y.sum()), sketch),
        "euclidean": (np.linalg.norm(x - y), x * y),
        "unit-euclidean": (np.linalg.norm(xu - yu), x * y),
        "avg-kl": (divergence(p, (p + q) / 2) + divergence(q, (p + q) / 2), mixture),
        "l1": (abs(p - q).sum(), np.minimum(p, q)),
        "kl": (divergence(p, 0.9 * q + 0.1 * pa), p * np.log(1 + 9 * q / pa)),
        "confusion": (p @ (f[v] / f.sum(0)), p * f[v] / f.sum(0)),
    }[name]


DISTANCES = {"euclidean", "unit-euclidean", "avg-kl", "l1", "kl"}
LARGEST = {
    "euclidean": np.inf,
    "kl": np.inf,
    "avg-kl": 2 * np.log(2),
    "l1": 2,
    "unit-euclidean": 2**0.5,
}


def random_table(seed):
    rng = np.random.default_rng(seed)
    f = (rng.random((7, 9)) < 0.5) * rng.geometric([0.5, 0.05][seed % 2], (7, 9))
    f[:, 0] = np.maximum(f[:, 0], 1)  # A context that goes with anything.
    f[1] = f[0]  # Twins.
    f[2] = f[2] > 0  # Empty under the logarithms.
    f = np.pad(f, (0, 1))
    f[-1, -1] = 3  # A word that shares nothing.
    return f[:, f.any(0)].astype(float)


def from_table(build, f):
    table = {f"w{u}": {f"c{a}": int(n) for a, n in enumerate(row) if n} for u, row in enumerate(f)}
    return build({"table.tsv": counts_text(table)}, format="counts")


@pytest.mark.parametrize("weighting", WEIGHTINGS)
@pytest.mark.parametrize("seed", range(3))
def test_against_the_dense_reference(build, monkeypatch, seed, weighting):
    if seed == 2:
        monkeypatch.setattr(index, "BATCH_CELLS", 9)
    f = random_table(seed)
    thesaurus, weights = from_table(build, f), dense_weights(f, weighting)
    for similarity in SIMILARITIES:
        measure, sign = f"{similarity}:{weighting}", 1 if similarity in DISTANCES else -1
        for u, x in enumerate(weights):
            found = thesaurus.neighbors(f"w{u}", measure, k=0)
            others = f if similarity == "confusion" else weights
            sharing = [v for v, y in enumerate(others) if v != u and x @ y > 0]
            assert sorted(n.word for n in found) == [f"w{v}" for v in sharing]
            assert found == sorted(found, key=lambda n: (sign * n.score, -n.count, n.word))
            assert thesaurus.neighbors(f"w{u}", measure, k=2) == found[:2]
            for neighbor in found:
                v = int(neighbor.word[1:])
                score, terms = dense_score(similarity, x, weights[v], f, v)
                assert neighbor.score == pytest.approx(score, rel=1e-5, abs=1e-6)
                assert 0 <= neighbor.score <= LARGEST.get(similarity, 1) + 1e-6
                assert 0 <= neighbor.closeness <= 1 + 1e-6
                if (u + v) % 3:
                    continue
                explanation = thesaurus.explain(f"w{u}", neighbor, measure, k=0)
                assert explanation.score == pytest.approx(neighbor.score, abs=1e-6)
                [relation] = explanation.relations
                assert relation.share == pytest.approx(1)
                for context in relation.contexts:
                    a = int(context.context[1:])
                    assert context.counts == (f[u, a], f[v, a])
                    assert context.share == pytest.approx(terms[a] / terms.sum(), abs=1e-5)
                if similarity not in ("kl", "confusion"):
                    backwards = thesaurus.score(neighbor, f"w{u}", measure)
                    assert backwards == pytest.approx(neighbor.score, abs=1e-6)
            for v in {2, len(f) - 1} - {u, *sharing}:
                explanation = thesaurus.explain(f"w{u}", f"w{v}", measure)
                assert explanation.relations == ()
                assert np.isfinite(explanation.score)
                if x.any() and weights[v].any():
                    expected = dense_score(similarity, x, weights[v], f, v)[0]
                    assert explanation.score == pytest.approx(expected, rel=1e-5)


def test_recommended_against_its_formula(build):
    f = random_table(1) * 300
    thesaurus, fu = from_table(build, f), f.sum(1)
    discounted = (f - 0.75 * f.sum() / (f.sum() + 20_000)).clip(min=1e-9)
    x = np.log2(discounted * f.sum() / np.outer(fu, f.sum(0))).clip(min=0)
    x *= ((1 + fu / 3000) ** -0.03 * fu / (fu + 5) / np.linalg.norm(x, axis=1))[:, None]
    found = {n.word: n.score for n in thesaurus.neighbors("w3", k=0)}
    assert found == pytest.approx({f"w{v}": s for v, s in enumerate(x @ x[3]) if s and v != 3})


WORKED = {
    "rhodium": {"take": 100, "rich": 4, "poor": 1},
    "gold": {"take": 10000, "rich": 400, "poor": 100},
    "disease": {"take": 10000, "rich": 100, "poor": 400},
}


@pytest.mark.parametrize(
    ("measure", "same", "opposed"), [("cosine:freq", 1, 0.9991), ("cosine:ppmi", 1, 0)]
)
def test_the_worked_cosines(build, measure, same, opposed):
    thesaurus = build({"table.tsv": counts_text(WORKED)}, format="counts")
    assert thesaurus.score("rhodium", "gold", measure) == pytest.approx(same)
    assert thesaurus.score("gold", "disease", measure) == pytest.approx(opposed, abs=5e-5)


@pytest.mark.parametrize(("total", "f", "pmi"), [(100, 1, 0), (100, 100, 2), (5000, 250, -1)])
def test_the_worked_pmi(build, total, f, pmi):
    cells = np.array([[f, total - f], [total - f, 10_000 - 2 * total + f]])
    model = from_table(build, cells)._model
    statistics = model.statistics("combined")
    columns, counts = statistics.table.row(model.lookup.headword("w0"))
    found = Cells(statistics, columns, counts, np.array([len(counts)])).pmi()[0]
    assert found * np.log10(2) == pytest.approx(pmi)


@given(st.floats(1e-30, 1e30))
def test_the_quick_logarithm(value):
    assert _log(value) == pytest.approx(np.log(value), rel=1e-11, abs=1e-15)


@pytest.mark.parametrize(
    ("measure", "message"),
    [
        ("cosin", "Unknown measure 'cosin'. Choose from: recommended, avg-kl"),
        ("cosin:ppmi", "Unknown similarity 'cosin'"),
        ("cosine:pmi", "Unknown weighting 'pmi'"),
        ("cosine:sppmi:x", "must be a number"),
    ],
)
def test_a_wrong_measure_gets_a_message(sample, measure, message):
    with pytest.raises(ThesaurusError, match=message):
        sample.neighbors("war", measure)


@pytest.mark.parametrize("measure", [*NAMED_MEASURES, "cosine:sppmi:2.5"])
def test_the_top_is_the_start_of_the_whole_list(sample, measure):
    whole = sample.neighbors("war", measure, "classic", k=0)
    assert sample.neighbors("war", measure, "classic", k=10) == whole[:10]
    assert sample.score("war", whole[0], measure, "classic") == pytest.approx(whole[0].score)


def test_every_context_type_explains_itself(sample):
    for choice in sample.context_types():
        contexts = Contexts(choice.name, focus_words=400)
        nearest = sample.neighbors("tax", "minmax-mi", contexts, k=1)[0]
        relations = sample.explain("tax", nearest, "minmax-mi", contexts, k=0).relations
        assert sum(c.share for each in relations for c in each.contexts) == pytest.approx(1)


def test_filters(sample):
    def neighbors(word, measure="recommended", **allowed):
        return sample.neighbors(word, measure, k=200, allowed=Filter(**allowed))

    assert {(n.pos, n.is_name) for n in neighbors("nation")} == {("n", False)}
    assert any(n.is_name for n in neighbors("nation", names=True))
    assert any(n.is_name for n in neighbors("nation", "cosine-ppmi"))
    assert neighbors("France")[0].is_name
    assert {n.pos for n in neighbors("nation", pos="na")} == {"n", "a"}
    assert min(n.count for n in neighbors("nation", min_count=500)) >= 500
    assert {n.word for n in neighbors("nation", among=["Countries", "tax"])} == {"country", "tax"}
    assert len({n.pos for n in sample.neighbors("nation", k=200, any_pos=True)}) > 1


@pytest.mark.parametrize("similarity", SIMILARITIES)
def test_a_query_in_two_halves_gives_the_same_scores(build, monkeypatch, similarity):
    thesaurus = from_table(build, random_table(1))

    def scores():
        return {n.word: n.score for n in thesaurus.neighbors("w3", f"{similarity}:freq", k=0)}

    whole = scores()
    monkeypatch.setattr("thesaurus_gui.engine.similarity.space._FEWEST_TO_HALVE", 1)
    assert whole and scores() == pytest.approx(whole)
