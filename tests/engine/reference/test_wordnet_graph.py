"""The nearness of words in WordNet, against the same products in SciPy."""

import numpy as np
from scipy.sparse import csr_array

from thesaurus_gui.engine.reference.wordnet import wordnet
from thesaurus_gui.engine.reference.wordnet_graph import NEIGHBORS_SHARE, STEPS


def test_paths_and_wording_are_the_matrix_products():
    graph, table = wordnet().graph, wordnet().table
    synsets, names = len(table.fields), len(table.names)
    root_senses, links, steps, wording = (
        csr_array(matrix[::-1], (len(matrix.indptr) - 1, width)).astype(float)
        for matrix, width in zip(vars(graph).values(), (*[synsets] * 3, names), strict=True)
    )

    def wording_of(rows):
        found = ((rows + NEIGHBORS_SHARE * (rows @ links)) @ wording).toarray()
        return found / np.linalg.norm(found, axis=1, keepdims=True)

    own = [table.synset_of[sense] for sense in table.senses[table.find("bright", "a")]]
    words = np.array([table.find(word, "a") for word in ("smart", "shiny", "dim", "wooden")])
    walks = [csr_array((np.ones(len(own)), (range(len(own)), own)), (len(own), synsets))]
    for _ in range(STEPS):
        walks.append(walks[-1] @ steps)
    paths, overlaps = graph.nearness(own, np.append(words, -1))
    assert paths.any() and not paths[:, -1].any() and not overlaps[:, -1].any()
    assert np.allclose(paths[:, :-1], (sum(walks[1:]) @ root_senses[words].power(2).T).toarray())
    assert np.allclose(overlaps[:, :-1], wording_of(walks[0]) @ wording_of(root_senses[words]).T)
    assert graph.nearness([], words)[0].shape == graph.nearness(own[:4], words[:0])[1].T.shape
