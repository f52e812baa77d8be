"""Finds senses where there is no text: neighbours that are like each other make one sense."""

from typing import NamedTuple

import numpy as np

from ..similarity.pairwise import cosines
from ..similarity.space import Space
from .groups import MOST_SENSES, linked

CLUSTERED = 80  # So many of the word's neighbours are sorted into groups.
# Groups are joined while their words are this alike, relative to how like the word they are.
ALIKE = 0.33
FEWEST_WORDS = 5  # of any group but the first
LISTED = 20


class Cluster(NamedTuple):
    words: list[int]  # The nearest to the word first.
    columns: np.ndarray  # The word's contexts,
    telling: np.ndarray  # and how well each tells this group from the others.


def clusters(space: Space, word: int, nearest: dict[int, float]) -> list[Cluster]:
    """Groups the word's `nearest` neighbours. The group with the nearest of them comes first."""
    words = np.array([*nearest])
    likeness = cosines(space, [word, *words.tolist()])
    to_word, between = likeness[0, 1:], likeness[1:, 1:]
    relative = between / np.sqrt(np.outer(to_word, to_word)).clip(min=1e-9)
    first, *others = sorted(linked(relative, to_word, ALIKE), key=min)
    groups = [first, *(each for each in others if len(each) >= FEWEST_WORDS)][:MOST_SENSES]
    columns, counts, weights = space.vector(word)
    # For each group, the share of its words that have each of the word's contexts.
    shares = np.array(
        [
            np.mean([np.isin(columns, space.vector(each).columns) for each in words[group]], axis=0)
            for group in groups
        ]
    )
    telling = weights * np.log1p(counts) * shares**2 / shares.sum(axis=0).clip(min=1e-9)
    return [
        Cluster(words[group[:LISTED]].tolist(), columns, strengths)
        for group, strengths in zip(groups, telling, strict=True)
    ]
