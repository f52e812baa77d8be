"""How much two groups of a word's lines differ in sense. From 1 on, they are two senses."""

import numpy as np

from ..reference.english import english_reference
from ..words.word import Word
from .splitting import Groups
from .substitutes import Substitutes, best_of
from .uses import of_length_one


class DifferenceInMeaning:
    """For the vectors of the sentence models."""

    def __init__(self, word: Word, vectors: np.ndarray) -> None:
        reference, self._vectors = english_reference(), vectors
        listed = reference.shares(word.word, reference.listed_pos(word.word, word.pos))
        odds = np.exp(20 * vectors @ reference.vectors.of([*listed] or [-1]).T)
        self._listed = odds / odds.sum(axis=1, keepdims=True)

    def __call__(self, groups: Groups) -> np.ndarray:
        sizes = np.array([*map(len, groups)])
        centres = np.array([self._vectors[each].mean(axis=0) for each in groups])
        apart = ((centres[:, None] - centres) ** 2).sum(axis=2)
        roots = np.sqrt([self._listed[each].mean(axis=0) for each in groups])
        fewer = np.minimum.outer(sizes, sizes)
        return apart * (1.05 - roots @ roots.T) * (fewer / (fewer + 10)) ** 2 / 0.02


class DifferenceInWords:
    """For use without the sentence models."""

    def __init__(self, substitutes: Substitutes) -> None:
        self._substitutes = substitutes
        self._known: dict[bytes, np.ndarray] = {}

    def _best(self, group: np.ndarray) -> np.ndarray:
        if (key := group.tobytes()) not in self._known:
            scores = self._substitutes.scores(group)
            self._known[key] = kept = np.zeros(len(scores), np.float32)
            kept[best] = scores[best := best_of(scores, 100)]
        return self._known[key]

    def __call__(self, groups: Groups) -> np.ndarray:
        sizes = np.array([*map(len, groups)])
        words = of_length_one(np.array([*map(self._best, groups)]))
        fewer = np.minimum.outer(sizes, sizes)
        return (1 - words @ words.T) * fewer / (fewer + 10) / 0.55
