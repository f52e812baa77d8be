"""Lays the graph of neighbours out in a plane, by t-SNE."""

import numpy as np

from ..base.locks import SCIKIT_LEARN
from ..base.progress import Progress
from .graph import pulls

STAGE = "Drawing the atlas"
# Links within a theme count so many times. That keeps a theme in one piece under its name, and
# the map is no less true to the neighbours.
_KINSHIP = 4
_GATHERING, _SETTLING, _EXAGGERATION = 50, 200, 12  # Rounds with and without exaggerated pulls.
_ROUNDS_A_REPORT = 10
_ACCURACY = 0.8  # Barnes and Hut's angle. The usual 0.5 is slower, and the map no truer.
_FEWEST_WORDS = 3


def place(nearest: np.ndarray, themes: np.ndarray, progress: Progress) -> np.ndarray:
    """A row for each word, with its x and y from -1 to 1."""
    places = np.random.default_rng(0).standard_normal((len(nearest), 2))
    links = pulls(nearest, themes, _KINSHIP)
    if links.nnz and len(nearest) >= _FEWEST_WORDS:
        places = _tsne(links, places * 1e-4, progress)
    # Screens are wide, so the map's longest axis goes across.
    (across, both), (_, down) = np.cov(places.T, bias=True)
    angle = np.arctan2(2 * both, across - down) / 2
    places = places @ np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    places -= (places.min(axis=0) + places.max(axis=0)) / 2
    return places / (np.abs(places).max() or 1)


def _tsne(links: object, start: np.ndarray, progress: Progress) -> np.ndarray:
    # scikit-learn's own t-SNE can neither report its progress nor be cancelled.
    with SCIKIT_LEARN:
        from openTSNE import TSNEEmbedding
        from openTSNE.affinity import PrecomputedAffinities

    done = 0

    def report(*_: object) -> None:
        nonlocal done
        done += _ROUNDS_A_REPORT
        progress(STAGE, done / (_GATHERING + _SETTLING))

    embedding = TSNEEmbedding(
        start,
        PrecomputedAffinities(links),
        negative_gradient_method="bh",
        theta=_ACCURACY,
        callbacks=report,
        callbacks_every_iters=_ROUNDS_A_REPORT,
    )
    embedding.optimize(_GATHERING, exaggeration=_EXAGGERATION, inplace=True)
    return np.array(embedding.optimize(_SETTLING, inplace=True))
