"""Words as points on a map.

PCA and SMACOF are written out here because importing scikit-learn takes about 1.5 s of processor
time, which is over five times as long as the whole of a map of 50 words by either method.
"""

from collections.abc import Callable, Sequence

import numpy as np

from ..base.errors import ThesaurusError, unknown_choice
from ..similarity.pairwise import cosines, distances
from ..similarity.space import Space
from ..words.lookup import Lookup
from .points import Point, as_points

MOST_WORDS = 300
FEWEST_FOR_TSNE = 4  # Up to three points can be placed at their true distances.
# An axis whose variance is less than this part of the largest product shows only rounding.
NOISE = 1e-5
MDS_ROUNDS = 50


def _principal_axes(products: np.ndarray) -> np.ndarray:
    """Each vector's place on the two principal axes, worked out from their inner products."""
    centred = products - products.mean(axis=0)
    variances, axes = np.linalg.eigh(centred - centred.mean(axis=1, keepdims=True))
    return (axes * np.sqrt(variances * (variances > NOISE * np.abs(products).max())))[:, [-1, -2]]


def _pca(space: Space, words: Sequence[int]) -> np.ndarray:
    return _principal_axes(cosines(space, words))


def _classical_scaling(apart: np.ndarray) -> np.ndarray:
    return _principal_axes(-0.5 * apart**2)


def _mds(space: Space, words: Sequence[int]) -> np.ndarray:
    """Starts from classical scaling. Each round of SMACOF then fits the distances better."""
    apart = distances(space, words)
    places = _classical_scaling(apart)
    for _ in range(MDS_ROUNDS):
        shown = np.linalg.norm(places[:, None] - places, axis=2)
        pulls = np.divide(apart, shown, out=np.zeros_like(apart), where=shown > 0)
        places = (pulls.sum(axis=1, keepdims=True) * places - pulls @ places) / len(words)
    return places


def _tsne(space: Space, words: Sequence[int]) -> np.ndarray:
    apart = distances(space, words)
    start = _classical_scaling(apart)
    if len(words) < FEWEST_FOR_TSNE or not start.any():
        return start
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
