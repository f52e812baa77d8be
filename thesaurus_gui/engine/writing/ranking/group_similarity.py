"""How like each candidate is to a group of words: a sense's synonyms, or the word's opposites."""

import numpy as np

from ...model.model import Model
from ...similarity.space import Space, Vector
from .candidates import likeness

CONTEXTS = 400  # Of each word, the strongest stand for it.


class GroupLikeness:
    def __init__(self, model: Model, space: Space, pos: str) -> None:
        self._model, self._space, self._pos = model, space, pos
        self._vectors: dict[int, tuple[np.ndarray, np.ndarray]] = {}

    def _vector(self, unit: int) -> tuple[np.ndarray, np.ndarray]:
        if unit not in self._vectors:
            columns, counts, weights = self._space.vector(unit)
            if len(columns) > CONTEXTS:
                best = np.argpartition(-weights * np.log1p(counts), CONTEXTS)[:CONTEXTS]
                columns, weights = columns[best], weights[best]
            self._vectors[unit] = columns, weights
        return self._vectors[unit]

    def to(self, group: dict[int, float]) -> np.ndarray:
        """Each headword's mean likeness to the weighted group, leaving out that to itself."""
        if not group:
            return np.zeros(self._model.lexicon.headwords + 1)
        members, shares = [*group], np.array([*group.values()]) / sum(group.values())
        all_columns, vectors = zip(*map(self._vector, members), strict=True)
        lengths = np.array([np.linalg.norm(vector) or 1 for vector in vectors])
        scaled = [vector * scale for vector, scale in zip(vectors, shares / lengths, strict=True)]
        columns, places = np.unique(np.concatenate(all_columns), return_inverse=True)
        weights = np.bincount(places, np.concatenate(scaled)).astype(float)
        scores = likeness(self._model, self._space, Vector(columns, weights, weights), self._pos)
        scores[members] = (scores[members] - shares * lengths).clip(0) / (1 - shares).clip(0.01)
        return scores
