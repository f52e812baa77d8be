from itertools import combinations

import numpy as np
import pytest
from gensim.models import KeyedVectors
from scipy import sparse

from thesaurus_gui.engine.base.progress import silent
from thesaurus_gui.engine.export import vectors


def test_gensim_finds_the_cosines_of_the_thesaurus(unjudged, exported):
    path = exported(unjudged, "word2vec", measure="cosine:ppmi")
    loaded, words = KeyedVectors.load_word2vec_format(path), unjudged.words()
    assert len(loaded) == len(words)
    assert {"interest_rate", "interest_rate/x", "a,_b", "=1+1", "中文"} <= set(loaded.index_to_key)
    for (a, first), (b, second) in combinations(zip(loaded.index_to_key, words, strict=True), 2):
        expected = unjudged.score(first, second, "cosine:ppmi")
        assert loaded.similarity(a, b) == pytest.approx(expected, abs=1e-3)


def test_the_rarer_reading_names_its_part_of_speech(build, exported):
    thesaurus = build("They plan a trip. We plan the work. The plan failed.")
    loaded = KeyedVectors.load_word2vec_format(exported(thesaurus, "word2vec", measure="l1"))
    assert {"plan", "plan/n"} <= set(loaded.index_to_key)


def test_the_reduction_is_a_truncated_svd(monkeypatch):
    monkeypatch.setattr(vectors, "DIMENSIONS", 4)
    monkeypatch.setattr(vectors, "_COLUMNS_AT_ONCE", 50)
    draw = np.random.default_rng(0)
    shared = draw.random((80, 4)) ** 4 @ draw.random((4, 200)) ** 4
    dense = np.hstack([shared, np.diag(draw.random(80))]).astype(np.float32)
    u, s, _ = np.linalg.svd(dense)
    expected, found = u[:, :4] * s[:4], vectors._reduced(sparse.csr_array(dense), silent)
    assert found @ found.T == pytest.approx(expected @ expected.T, abs=1e-2)


def test_the_projector_has_a_label_for_each_vector(judged, exported):
    folder = exported(judged, "projector", accepted_only=True)
    header, *rows = (folder / "metadata.tsv").read_text("utf-8").splitlines()
    assert header == "word\tpos\tcount"
    assert {row.split("\t")[0] for row in rows} == {"copper", "zinc", "wood", "metal", "matter"}
    lengths = np.linalg.norm(np.loadtxt(folder / "vectors.tsv", delimiter="\t"), axis=1)
    assert lengths == pytest.approx([1] * 5, abs=1e-3)
