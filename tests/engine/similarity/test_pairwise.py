import numpy as np
import pytest

from thesaurus_gui.engine.similarity import pairwise
from thesaurus_gui.engine.similarity.measures import SIMILARITIES

MEASURES = ["recommended", "confusion:ln", *(f"{name}:ppmi" for name in SIMILARITIES)]
TEXT = (
    "The old cat drank milk. The old dog drank water. A young dog chased the cat. "
    "The young fox chased a hen. The old cat drank water. The dog drank milk.\n\nZebra."
)
WORDS = ["cat", "dog", "fox", "hen", "milk", "water", "zebra"]


@pytest.mark.parametrize("measure", MEASURES)
def test_scores_are_those_of_each_pair(build, measure):
    thesaurus = build(TEXT)
    space, units = thesaurus._space(measure, "window:2"), [*map(thesaurus._unit, WORDS)]
    expected = [[thesaurus.score(a, b, measure, "window:2") for b in WORDS] for a in WORDS]
    assert pairwise.scores(space, units) == pytest.approx(np.array(expected), abs=1e-5)
    apart = pairwise.distances(space, units)
    assert (apart == apart.T).all() and (apart >= 0).all() and not apart.diagonal().any()


def test_cosines_are_exact_for_short_rows_and_close_for_long_ones(sample, monkeypatch):
    words = sample.neighbors("war", k=12)
    space, units = sample._space("cosine-ppmi", "combined"), [*map(sample._unit, words)]
    exact = np.array([[sample.score(a, b, "cosine-ppmi") for b in words] for a in words])
    monkeypatch.setattr(pairwise, "MOST_CONTEXTS", 10**9)
    assert pairwise.cosines(space, units) == pytest.approx(exact, abs=1e-5)
    monkeypatch.setattr(pairwise, "MOST_CONTEXTS", 1_600)
    cut, pairs = pairwise.cosines(space, units), np.triu_indices(len(words), 1)
    assert cut != pytest.approx(exact, abs=1e-5)
    assert np.corrcoef(cut[pairs], exact[pairs])[0, 1] > 0.7
