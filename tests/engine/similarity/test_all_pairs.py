import numpy as np
import pytest

from thesaurus_gui.engine.base.progress import silent
from thesaurus_gui.engine.similarity import shortlist
from thesaurus_gui.engine.similarity.all_pairs import all_neighbors
from thesaurus_gui.engine.similarity.measures import parse_measure


def every_row(thesaurus, measure, exact):
    model = thesaurus._model
    space = model.space(parse_measure(measure), "classic")
    return list(all_neighbors(model.lookup, space, 10, exact, silent))


def test_the_exact_mode_gives_each_word_its_query(sample):
    rows = every_row(sample, "l1", exact=False)  # No cosine, so exact all the same.
    assert sample._model.lookup.words([word for word, *_ in rows]) == sample.words()
    for word, (_, _, scores) in list(zip(sample.words(), rows, strict=True))[::200]:
        assert scores.tolist() == [n.score for n in sample.neighbors(word, "l1", "classic", 10)]


@pytest.mark.parametrize("measure", ["recommended", "unit-euclidean:ppmi"])
def test_shortlists_keep_most_neighbours_and_exact_scores(sample, monkeypatch, measure):
    monkeypatch.setattr(shortlist, "SHORTEST_LIST", 40)
    kept = []
    for exact, quick in zip(*(every_row(sample, measure, e) for e in (True, False)), strict=True):
        assert exact[0] == quick[0]
        _, here, there = np.intersect1d(exact[1], quick[1], return_indices=True)
        assert np.allclose(exact[2][here], quick[2][there], atol=1e-6)
        kept += np.isin(exact[1], quick[1]).tolist()
    assert 0.95 <= np.mean(kept) < 1
