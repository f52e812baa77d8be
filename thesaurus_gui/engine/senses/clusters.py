"""Finds senses where there is no text: neighbours that are similar to each other make one."""

from typing import NamedTuple

import numpy as np

from ..similarity.pairwise import cosines
from ..similarity.space import Space

CLUSTERED = 80  # This many of the word's neighbours are sorted into groups.
# Groups are joined while their words are this similar, relative to their similarity to the word.
JOINING_SIMILARITY = 0.33
FEWEST_WORDS = 5  # of any group but the first
MOST_WORDS, MOST_SENSES = 20, 6


class Cluster(NamedTuple):
    words: list[int]  # The nearest to the word first.
    columns: np.ndarray  # The word's contexts.
    clue_scores: np.ndarray  # How well each context tells this group from the others.


def average_linkage(
    similarity: np.ndarray, weights: np.ndarray, least: float, fewest: int = 1
) -> list[np.ndarray]:
    """Joins the two most similar clusters for as long as their similarity is at least `least`.

    It also stops when `fewest` are left. Returns the indexes in each cluster.
    """
    parts = np.eye(len(weights))
    while len(parts) > fewest:
        shares = parts * weights / (parts @ weights)[:, None]
        average = shares @ similarity @ shares.T - np.where(np.tri(len(parts)), np.inf, 0)
        first, second = np.unravel_index(average.argmax(), average.shape)
        if average[first, second] < least:
            break
        parts[first] += parts[second]
        parts = np.delete(parts, second, axis=0)
    return list(map(np.flatnonzero, parts))


def _groups(similarity: np.ndarray, weights: np.ndarray, count: int | None) -> list[np.ndarray]:
    """The group with the nearest word comes first. Words in no sizeable group are left out."""

    def sizeable(least: float, fewest: int = 1, words: int = FEWEST_WORDS) -> list[np.ndarray]:
        first, *others = sorted(average_linkage(similarity, weights, least, fewest), key=min)
        return [first, *(each for each in others if len(each) >= words)]

    if not count:
        return sizeable(JOINING_SIMILARITY)[:MOST_SENSES]
    for fewest in range(count, len(weights) // 2):
        if len(groups := sizeable(-np.inf, fewest)) == count:
            return groups
    return sizeable(-np.inf, count, 1)


def clusters(
    space: Space, word: int, nearest: dict[int, float], count: int | None = None
) -> list[Cluster]:
    """Groups the word's `nearest` neighbours. `count` asks for so many groups."""
    words = np.array([*nearest])
    similarities = cosines(space, [word, *words.tolist()])
    to_word, between = similarities[0, 1:], similarities[1:, 1:]
    relative = between / np.sqrt(np.outer(to_word, to_word)).clip(min=1e-9)
    groups = _groups(relative, to_word, count)
    columns, counts, weights = space.vector(word)
    # For each group, the share of its words that have each of the word's contexts.
    shares = np.array(
        [
            np.mean([np.isin(columns, space.vector(each).columns) for each in words[group]], axis=0)
            for group in groups
        ]
    )
    clue_scores = weights * np.log1p(counts) * shares**2 / shares.sum(axis=0).clip(min=1e-9)
    return [
        Cluster(words[group[:MOST_WORDS]].tolist(), columns, scores)
        for group, scores in zip(groups, clue_scores, strict=True)
    ]
