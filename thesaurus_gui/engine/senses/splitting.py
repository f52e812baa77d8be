"""Divides lines into senses: first into many small groups, of which the most alike are joined."""

from collections.abc import Iterator
from typing import Protocol

import numpy as np

from .axes import of_length_one

FEWEST_GROUPS, MOST_GROUPS, LINES_PER_GROUP, ROUNDS = 4, 20, 10, 3
LEAST_DISTANCE = 0.03  # Nearer lines are copies of one another.
MOST_SENSES = 8  # unless more are asked for

Groups = list[np.ndarray]  # The indexes of the lines in each.


class Difference(Protocol):
    def __call__(self, groups: Groups) -> np.ndarray:
        """How much each two groups differ in sense. It is never negative."""

    def enough(self, widest: float) -> float:
        """How much two senses must differ, in a word whose groups differ by up to `widest`."""


def small_groups(vectors: np.ndarray, fewest: int) -> Groups:
    """Ward's clusters. There are at least `fewest`, if so many lines differ."""
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(vectors) < 2:
        return [np.arange(len(vectors))]
    usual = min(max(len(vectors) // LINES_PER_GROUP, FEWEST_GROUPS), MOST_GROUPS)
    tree = linkage(vectors, "ward")
    distinct = int((tree[:, 2] > LEAST_DISTANCE).sum()) + 1
    labels = fcluster(tree, min(usual, distinct), "maxclust") - 1
    for _ in range(ROUNDS):  # Each line moves to the nearest group, as in k-means.
        centres = of_length_one(np.eye(labels.max() + 1)[labels].T @ vectors)
        labels = np.unique((vectors @ centres.T).argmax(axis=1), return_inverse=True)[1]
    groups = [np.flatnonzero(labels == each) for each in range(labels.max() + 1)]
    while len(groups) < min(fewest, distinct):
        scatter = [len(each) * vectors[each].var(axis=0, dtype=float).sum() for each in groups]
        widest = groups.pop(int(np.argmax(scatter)))
        first = _first_half(linkage(vectors[widest], "ward"))
        groups += [widest[first], np.delete(widest, first)]
    return groups


def _first_half(tree: np.ndarray) -> list[int]:
    from scipy.cluster.hierarchy import to_tree

    return sorted(to_tree(tree).left.pre_order())


def divisions(groups: Groups, difference: Difference) -> Iterator[tuple[Groups, float]]:
    """Joins the two most alike, until one is left. Each step comes with how much those two differ.

    So one sense more always comes of dividing one, and leaves the others as they are.
    """
    while len(groups) > 1:
        apart = difference(groups) + np.where(np.tri(len(groups)), np.inf, 0)
        first, second = np.unravel_index(apart.argmin(), apart.shape)
        yield groups, float(apart[first, second])
        others = [each for at, each in enumerate(groups) if at not in (first, second)]
        groups = [*others, np.union1d(groups[first], groups[second])]
    yield groups, np.inf


def sense_groups(vectors: np.ndarray, difference: Difference, count: int | None) -> Groups:
    """So many senses, or else the most that all differ enough."""
    steps = [*divisions(small_groups(vectors, count or 1), difference)]
    enough = 0 if count else difference.enough(max((d for _, d in steps[:-1]), default=0))
    most = count or MOST_SENSES
    return next(each for each, apart in steps if len(each) <= most and apart >= enough)
