"""Divides lines into senses: first into many small groups, of which the most alike are joined."""

from collections.abc import Callable

import numpy as np

from .uses import of_length_one

MOST_GROUPS, LINES_PER_GROUP, ROUNDS = 20, 10, 3
MOST_SENSES = 8  # unless more are asked for

Groups = list[np.ndarray]  # The indexes of the lines in each.
# A matrix of how much each two groups differ. From 1 on, they are different senses.
Difference = Callable[[Groups], np.ndarray]


def small_groups(vectors: np.ndarray, fewest: int) -> Groups:
    """Ward's clusters. There are at least `fewest`, if so many lines differ."""
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(vectors) < 2:
        return [np.arange(len(vectors))]
    usual = min(max(len(vectors) // LINES_PER_GROUP, 1), MOST_GROUPS)
    tree = linkage(vectors, "ward")
    distinct = np.count_nonzero(tree[:, 2] > 1e-3) + 1
    labels = fcluster(tree, min(usual, distinct), "maxclust") - 1
    for _ in range(ROUNDS):  # Each line moves to the nearest group, as in k-means.
        centres = of_length_one(np.eye(labels.max() + 1)[labels].T @ vectors)
        labels = np.unique((vectors @ centres.T).argmax(axis=1), return_inverse=True)[1]
    groups = [np.flatnonzero(labels == each) for each in range(labels.max() + 1)]
    while len(groups) < min(fewest, distinct):
        scatter = [len(each) * vectors[each].var(axis=0).sum() for each in groups]
        widest = groups.pop(int(np.argmax(scatter)))
        first = _first_half(linkage(vectors[widest], "ward"))
        groups += [widest[first], np.delete(widest, first)]
    return groups


def _first_half(tree: np.ndarray) -> list[int]:
    from scipy.cluster.hierarchy import to_tree

    return sorted(to_tree(tree).left.pre_order())


def joined(groups: Groups, difference: Difference, count: int | None) -> Groups:
    """Joins the two most alike until `count` are left, or else until all are different senses.

    So one sense more always comes of dividing one, and leaves the others as they are.
    """
    groups = [*groups]
    while len(groups) > (count or 1):
        apart = difference(groups) + np.where(np.tri(len(groups)), np.inf, 0)
        first, second = np.unravel_index(apart.argmin(), apart.shape)
        if not count and apart[first, second] >= 1 and len(groups) <= MOST_SENSES:
            break
        groups[first] = np.union1d(groups[first], groups[second])
        del groups[second]
    return groups
