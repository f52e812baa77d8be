"""Guesses the sense of each line from a few that are tagged, and says how sure each guess is."""

from typing import Any, NamedTuple

import numpy as np

from .uses import of_length_one

LINKS = 8  # Each line is linked to this many of the most similar.
RIDGE = 0.5
SPREAD, ROUNDS = 0.7, 8  # In each round, a line takes this share of its scores from its links.
SHARPNESS = 8
_LINES_AT_ONCE = 2_000


class Teaching(NamedTuple):
    """Tagged lines. Senses are numbered from 0, and each has a line."""

    vectors: np.ndarray
    senses: np.ndarray
    weights: np.ndarray


class Sorter:
    """For some lines, of which the first `core` are a fair sample. Scores spread through those."""

    def __init__(self, vectors: np.ndarray, core: int) -> None:
        self._mean = vectors[:core].mean(axis=0)
        self._scale = np.sqrt(max(vectors[:core].var(axis=0).sum(), 1e-6))
        self._vectors = self._standard(vectors)
        self._links = _links(of_length_one(self._vectors), min(core, len(vectors)))

    def _standard(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors - self._mean) / self._scale

    def chances(self, teaching: Teaching) -> np.ndarray:
        """A row for each line, with the probability of each sense."""
        taught, weights = self._standard(teaching.vectors), teaching.weights
        targets = np.eye(teaching.senses.max() + 1)[teaching.senses]
        centre, usual = (np.average(each, 0, weights) for each in (taught, targets))
        weighted = (taught - centre).T * weights
        gram = weighted @ (taught - centre) + RIDGE * np.eye(len(centre))
        slopes = np.linalg.solve(gram, weighted @ (targets - usual))
        scores = own = self._vectors @ slopes + (usual - centre @ slopes)
        for _ in range(ROUNDS):
            scores = (1 - SPREAD) * own + SPREAD * (self._links @ scores)
        odds = np.exp(SHARPNESS * (scores - scores.max(axis=1, keepdims=True)))
        return odds / odds.sum(axis=1, keepdims=True)


def _links(vectors: np.ndarray, core: int) -> Any:
    """A sparse matrix that averages over each line's links. Within the core they go both ways."""
    from scipy.sparse import csr_array, diags_array

    size, count = len(vectors), min(LINKS + 1, core)  # A line's first link is to itself.
    nearest = np.vstack(
        [
            np.argpartition(-part @ vectors[:core].T, count - 1)[:, :count].copy()
            for part in np.split(vectors, range(_LINES_AT_ONCE, size, _LINES_AT_ONCE))
        ]
    )
    cells = np.arange(size).repeat(count), nearest.ravel()
    links = csr_array((np.ones(nearest.size), cells), (size, size))
    links = links + links.T @ diags_array((np.arange(size) < core) * 1.0)
    return (links * (1 / links.sum(axis=1))[:, None]).tocsr()
