"""Places words on a map by PCA, MDS or t-SNE."""

from collections.abc import Callable, Sequence

import numpy as np

from ..base.errors import ThesaurusError, unknown_choice
from ..base.locks import SCIKIT_LEARN
from ..similarity.pairwise import cosines, distances
from ..similarity.space import Space
from ..words.lookup import Lookup
from .points import Point, as_points

MOST_WORDS = 300
FEWEST_FOR_TSNE = 4  # Up to three points can be placed at their true distances.
# An axis whose variance is below this share of the data's scale shows only rounding errors.
NOISE = 1e-5
MDS_ROUNDS = 50


def _classical_scaling(apart: np.ndarray, scale: float | None = None) -> np.ndarray:
    """The usual map needs no more, and scikit-learn would take a second to import."""
    centring = np.eye(len(apart)) - 1 / len(apart)
    variances, axes = np.linalg.eigh(centring @ (apart.astype(float) ** 2 / -2) @ centring)
    variances[variances <= NOISE * (scale or apart.max() ** 2 / 2)] = 0
    return (axes * np.sqrt(variances))[:, :-3:-1]


def _pca(space: Space, words: Sequence[int]) -> np.ndarray:
    """PCA of the unit vectors, which is classical scaling of their Euclidean distances.

    KernelPCA could take the cosines, but it fails on words that are all equally far apart.
    """
    products = cosines(space, words)
    squares = np.add.outer(products.diagonal(), products.diagonal()) - (products + products.T)
    return _classical_scaling(np.sqrt(squares.clip(min=0)), scale=1)


def _mds(space: Space, words: Sequence[int]) -> np.ndarray:
    apart = distances(space, words)
    if not (start := _classical_scaling(apart)).any():
        return start
    with SCIKIT_LEARN:
        from sklearn.manifold import smacof

        return smacof(apart, init=start, n_init=1, max_iter=MDS_ROUNDS, eps=0)[0]


def _tsne(space: Space, words: Sequence[int]) -> np.ndarray:
    apart = distances(space, words)
    start = _classical_scaling(apart)
    if len(words) < FEWEST_FOR_TSNE or not start.any():
        return start
    with SCIKIT_LEARN:
        from sklearn.manifold import TSNE

        tsne = TSNE(
            perplexity=min(30, max(2, len(words) / 4)),
            metric="precomputed",
            init=_with_fixed_signs(start) * 1e-4 / start[:, 0].std(),
            method="exact",
            # The default rate is for large data, and scatters a small map at random.
            learning_rate=max(len(words) / 12, 5),
            random_state=0,
        )
        places = tsne.fit_transform(apart).astype(float)
    places -= places.mean(axis=0)
    return places / (np.abs(places).max() or 1)


METHODS: dict[str, Callable[[Space, Sequence[int]], np.ndarray]] = {
    "pca": _pca,
    "mds": _mds,
    "tsne": _tsne,
}


def _with_fixed_signs(places: np.ndarray) -> np.ndarray:
    """Flips each axis so that its farthest word is on the positive side.

    An axis has no direction of its own, and this keeps the same words from giving mirrored maps.
    """
    farthest = places[np.abs(places).round(6).argmax(axis=0), [0, 1]]
    return places * np.where(farthest < 0, -1, 1) + 0.0


def project(lookup: Lookup, space: Space, words: Sequence[int], method: str) -> list[Point]:
    if method not in METHODS:
        raise unknown_choice("map method", method, METHODS)
    distinct, places_of = np.unique(np.array(words, int), return_inverse=True)
    if len(distinct) > MOST_WORDS:
        raise ThesaurusError(f"A map holds up to {MOST_WORDS:,} words, not {len(distinct):,}.")
    if len(distinct) < 2:
        return as_points(lookup, words, np.zeros((len(words), 2)))
    places = _with_fixed_signs(METHODS[method](space, distinct.tolist()))
    return as_points(lookup, words, places[places_of])
