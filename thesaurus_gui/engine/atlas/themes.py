"""Divides the graph of neighbours into themes, by spectral clustering."""

import numpy as np

from ..base.locks import SCIKIT_LEARN
from .graph import pulls

_THEMES_PER_ROOT = 0.8  # 3,000 words get 44 themes, and 10,000 get 80.
_FEWEST_WORDS = 4  # in the average theme
_LAZINESS = 0.5  # It lifts the eigenvalues, so that the largest in size are those of clusters.
_ROUNDS, _SPARE_AXES, _TRIES = 20, 20, 4


def find_themes(nearest: np.ndarray) -> np.ndarray:
    """Each word's theme, as some number. The words without neighbours make one of their own."""
    links = pulls(nearest)
    linked = np.flatnonzero(links.getnnz(axis=1))
    themes = np.full(len(nearest), -1)
    count = min(round(_THEMES_PER_ROOT * len(linked) ** 0.5), len(linked) // _FEWEST_WORDS)
    if count < 2:
        themes[linked] = 0
        return themes
    with SCIKIT_LEARN:
        from scipy.sparse import diags, identity
        from sklearn.cluster import KMeans
        from sklearn.utils.extmath import randomized_svd
        from threadpoolctl import threadpool_limits

        links = links[linked][:, linked]
        scaling = diags(np.ravel(links.sum(axis=1)) ** -0.5)
        walk = scaling @ links @ scaling + _LAZINESS * identity(len(linked))
        with threadpool_limits(1):  # Threads would add in another order, and so move a word.
            # SpectralClustering gives like themes, but takes fifteen times as long.
            axes, _, _ = randomized_svd(
                walk, count, n_oversamples=_SPARE_AXES, n_iter=_ROUNDS, random_state=0
            )
            directions = axes / np.linalg.norm(axes, axis=1, keepdims=True).clip(min=1e-12)
            themes[linked] = KMeans(count, n_init=_TRIES, random_state=0).fit_predict(directions)
    return themes


def centrality(nearest: np.ndarray, themes: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """How well each word would name its theme: by its links within it, and by being familiar."""
    links = pulls(nearest).tocoo()
    within = np.bincount(
        links.row, links.data * (themes[links.row] == themes[links.col]), len(themes)
    )
    return within * np.log1p(counts)
