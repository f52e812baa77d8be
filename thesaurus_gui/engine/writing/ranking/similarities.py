"""How similar every headword is to one word, or to a group such as a sense's synonyms.

Each result ends with an extra 0, so that index -1 can stand for a word that is no headword.
"""

import numpy as np

from ...similarity.space import Space, Vector
from ...store.lexicon import POS_CODES

MOST_CONTEXTS = 400  # Only this many of a word's strongest contexts go into its group's centroid.


def similarities_to(space: Space, query: Vector, pos: str) -> np.ndarray:
    lexicon, code = space.statistics.lexicon, POS_CODES.index(pos)
    first, end = lexicon.pos_starts[code : code + 2].tolist()
    scores = np.zeros(lexicon.headwords + 1)
    scores[first:end] = space.scores(query, first, end)[0]
    return scores


class GroupSimilarity:
    """Keeps each word's vector, since the groups of one target share many words."""

    def __init__(self, space: Space, pos: str) -> None:
        self._space, self._pos = space, pos
        self._vectors: dict[int, tuple[np.ndarray, np.ndarray]] = {}

    def _vector(self, unit: int) -> tuple[np.ndarray, np.ndarray]:
        if unit not in self._vectors:
            columns, counts, weights = self._space.vector(unit)
            if len(columns) > MOST_CONTEXTS:
                best = np.argpartition(-weights * np.log1p(counts), MOST_CONTEXTS)[:MOST_CONTEXTS]
                columns, weights = columns[best], weights[best]
            self._vectors[unit] = columns, weights
        return self._vectors[unit]

    def to(self, group: dict[int, float]) -> np.ndarray:
        """Similarities to the weighted centroid. A member's own part in it is left out."""
        if not group:
            return np.zeros(self._space.statistics.lexicon.headwords + 1)
        members, shares = [*group], np.array([*group.values()]) / sum(group.values())
        all_columns, vectors = zip(*map(self._vector, members), strict=True)
        lengths = np.array([np.linalg.norm(vector) or 1 for vector in vectors])
        scaled = [vector * scale for vector, scale in zip(vectors, shares / lengths, strict=True)]
        columns, cells = np.unique(np.concatenate(all_columns), return_inverse=True)
        centroid = np.bincount(cells, np.concatenate(scaled)).astype(float)
        scores = similarities_to(self._space, Vector(columns, centroid, centroid), self._pos)
        scores[members] = (scores[members] - shares * lengths).clip(0) / (1 - shares).clip(0.01)
        return scores
